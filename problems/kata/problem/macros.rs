//! `problem!` and `table!`, which `notes/guide/adding-a-problem.md` shows in use.

/// Declares the problem of the calling module, and makes its tests.
macro_rules! problem {
    (fn $name:ident($first:ident: &mut $changed:ty $(, $($others:tt)*)?) $($rest:tt)+) => {
        /// The type that LeetCode declares for a submission.
        pub struct Solution;
        in_place!($name [$first: $changed, (&mut) [$first];] [$($($others)*)?] $($rest)+);
    };
    (
        fn $name:ident($($parameter:ident: $kind:ty $(as $shape:ident)?),+ $(,)?)
            -> $output:ty $(as $output_shape:ident)? $(, $field:ident: $value:expr)*; $($mistakes:tt)*
    ) => {
        /// The type that LeetCode declares for a submission.
        pub struct Solution;
        declare! {
            Function Solution
            [method!($name($($parameter: $kind $(as $shape)?),+) -> $output $(as $output_shape)?)],
            [$($parameter)+],
            (function) (Solution::$name as fn($($kind),+) -> $output)
            $(, $field: $value)*; $($mistakes)*
        }
    };
    (struct $class:ident { $(fn $name:ident $parameters:tt $(-> $output:ty)?;)+ } $($rest:tt)+) => {
        pub use solution::$class;
        declare! {
            Class $class [$(method!($name $parameters $(-> $output)?)),+], [calls],
            (class $class $($name $parameters)+) (solution) $($rest)+
        }
    };
    (round_trip $class:ident { $(fn $name:ident $parameters:tt -> $output:ty;)+ } $($rest:tt)+) => {
        pub use solution::$class;
        declare! {
            RoundTrip $class [$(method!($name $parameters -> $output)),+], [calls],
            (round_trip $class $($name)+) (solution) $($rest)+
        }
    };
    ($($other:tt)*) => {
        compile_error!(
            "this signature is not supported, or the last field does not end in `;`: see Shapes in \
             notes/guide/adding-a-problem.md"
        );
    };
}

/// Takes the parameters of a function that changes its first one, and notes which are borrowed.
macro_rules! in_place {
    ($name:ident [$($seen:tt)+] [$next:ident: &mut $kind:ty $(, $($others:tt)*)?] $($rest:tt)+) => {
        in_place!($name [$($seen)+ $next: $kind, (&mut) [$next];] [$($($others)*)?] $($rest)+);
    };
    ($name:ident [$($seen:tt)+] [$next:ident: $kind:ty $(, $($others:tt)*)?] $($rest:tt)+) => {
        in_place!($name [$($seen)+ $next: $kind, () [];] [$($($others)*)?] $($rest)+);
    };
    ($name:ident $seen:tt [] -> i32 $($rest:tt)+) => {
        in_place!(@declare Prefix (-> i32) $name $seen $($rest)+);
    };
    ($name:ident $seen:tt [] $($rest:tt)+) => {
        in_place!(@declare InPlace () $name $seen $($rest)+);
    };
    (
        @declare $call:ident ($($output:tt)*) $name:ident
        [$($parameter:ident: $kind:ty, $lent:tt [$($borrowed:ident)?];)+] $($rest:tt)+
    ) => {
        declare! {
            $call Solution
            [$crate::kata::shape::method::Method {
                borrowed: &[$($(stringify!($borrowed),)?)+],
                ..method!($name($($parameter: $kind),+) $($output)*)
            }],
            [$($parameter)+],
            (in_place $call $($lent $parameter)+) (Solution::$name) $($rest)+
        }
    };
}

macro_rules! method {
    ($name:ident($($parameter:ident: $kind:ty $(as $shape:ident)?),*) $(-> $output:ty $(as $output_shape:ident)?)?) => {
        $crate::kata::shape::method::Method {
            name: stringify!($name),
            parameters: &[$(stringify!($parameter)),*],
            types: &[$(method!(@type $kind $(, $shape)?)),*],
            borrowed: &[],
            output: method!(@output $($output $(, $output_shape)?)?),
        }
    };
    (@type $kind:ty) => { <$kind as $crate::kata::shape::Declared>::TYPE };
    (@type $kind:ty, $shape:ident) => { $shape };
    (@output) => { None };
    (@output $($output:tt)+) => { Some(method!(@type $($output)+)) };
}

macro_rules! declare {
    (
        $kind:ident $class:ident $methods:expr, $arguments:tt, $how:tt $solution:tt
        $(, $field:ident: $value:expr)*;
        $(mistakes { $($id:ident: $witness:ident => $gives:expr $(, $spellings:expr)*;)* })?
    ) => {
        pub(crate) fn problem() -> Box<$crate::kata::problem::Problem> {
            use $crate::kata::problem::{Kind, Signature};
            type Builder = builder!($arguments);
            const METHODS: &[$crate::kata::shape::method::Method] = &$methods;
            let signature = Signature::new(Kind::$kind, stringify!($class), METHODS);
            let solution = erase!($how $solution);
            Builder::new(module_path!(), signature, cases::TABLE, solution, include_str!("solution.rs"))
            $(.$field($value))*
            $($(
                .mistake(
                    stringify!($id),
                    stringify!($witness),
                    $crate::kata::problem::Gives::from($gives),
                    erase!($how (mistakes::$id)),
                )
                $(.spellings($spellings, Builder::function))*
            )*)?
            .build()
        }

        tests!(entry::of_problem: agrees_with_the_oracle, holds_at_full_size, note_matches_the_code, nothing_is_left_to_do);

        #[cfg(test)]
        mod failing {
            #[allow(unused_imports, reason = "a new problem has no mistakes")]
            use super::problem;
            tests!(entry::of_mistake: $($($id),*)?);
        }
    };
}

/// The builder for so many arguments. The count is a literal, or rust-analyzer finds no methods.
macro_rules! builder {
    ([$a:ident]) => { $crate::kata::problem::Builder<1> };
    ([$a:ident $b:ident]) => { $crate::kata::problem::Builder<2> };
    ([$a:ident $b:ident $c:ident]) => { $crate::kata::problem::Builder<3> };
    ([$a:ident $b:ident $c:ident $d:ident]) => { $crate::kata::problem::Builder<4> };
    ([$a:ident $b:ident $c:ident $d:ident $e:ident]) => { $crate::kata::problem::Builder<5> };
    ([$a:ident $b:ident $c:ident $d:ident $e:ident $f:ident]) => { $crate::kata::problem::Builder<6> };
}

/// Makes a `Function` of a function, or of the class in a module.
macro_rules! erase {
    (($how:ident) ($($function:tt)+)) => { Builder::$how($($function)+) };
    ((in_place $call:ident (&mut) $first:ident $(($($lent:tt)*) $other:ident)*) ($($function:tt)+)) => {
        $crate::kata::problem::Function::of_values(|args, reading| {
            use $crate::kata::value::{Data, typed};
            let [$first, $($other),*] = args else { unreachable!("inputs fit the signature") };
            let mut $first = typed($first);
            let returned = Data::to_value(&$($function)+(&mut $first, $($($lent)* typed($other)),*));
            Kind::$call.answer_in_place($first.to_answer(reading), &returned)
        })
    };
    (
        (class $class:ident new($($new:ident: $new_kind:ty),*) $($name:ident($($parameter:ident: $kind:ty),*))+)
        ($($module:tt)+)
    ) => {
        $crate::kata::problem::Function::of_class(|driver| {
            driver.next_method();
            #[allow(unused_mut, reason = "a class may change itself through a cell")]
            let mut object = $($module)+::$class::new($(driver.argument::<$new_kind>()),*);
            driver.answer($crate::kata::value::Value::Null);
            while let Some(method) = driver.next_method() {
                $(if method == stringify!($name) {
                    let answer = &object.$name($(driver.argument::<$kind>()),*);
                    driver.answer($crate::kata::value::Data::to_value(answer));
                })+
            }
        })
    };
    ((round_trip $class:ident $encode:ident $decode:ident) ($($module:tt)+)) => {
        $crate::kata::problem::Function::of_values(|args, _| {
            let text = $($module)+::$class::new().$encode($crate::kata::value::typed(&args[0]));
            $crate::kata::value::Data::to_value(&$($module)+::$class::new().$decode(text))
        })
    };
}

/// One test for each name. Their bodies are one call, which keeps the test build quick.
macro_rules! tests {
    ($file:ident::$check:ident: $($name:ident),*) => {$(
        #[test]
        fn $name() -> $crate::checks::Outcome {
            $crate::checks::$file::$check(problem, stringify!($name))
        }
    )*};
}

/// Rows of the form `name: input => expected;`. Each is a test, and a case for the judge.
macro_rules! table {
    ($($name:ident: $input:expr => $expected:expr;)*) => {
        #[allow(unused_imports, reason = "only rows that are built need the problem's helpers")]
        use super::*;

        pub(super) const TABLE: $crate::kata::problem::Table = $crate::kata::problem::Table {
            names: &[$(stringify!($name)),*],
            build: |_name| {
                $(if _name == stringify!($name) {
                    use $crate::kata::problem::{Row, Writable};
                    return Some(Row {
                        input: Writable::written($input),
                        expected: Writable::written($expected),
                    });
                })*
                None
            },
        };

        tests!(entry::of_row: $($name),*);
    };
}

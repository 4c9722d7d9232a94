//! A signature as source code, in Rust and in Python.

use super::signature::{Kind, Signature};
use crate::kata::shape::Glue;
use crate::kata::shape::method::{Method, camel_case};

impl Signature {
    pub fn python_name(&self, method: &Method) -> String {
        match method.name {
            "new" => "__init__".into(),
            name => self.python_name.map_or_else(|| camel_case(name), String::from),
        }
    }

    /// Each function that a Rust attempt needs, on a line of its own.
    pub fn rust(&self) -> String {
        let mut lines = Vec::new();
        if self.kind == Kind::RoundTrip {
            lines.push("fn new() -> Self".to_string());
        }
        lines.extend(self.methods.iter().map(|method| self.rust_method(method)));
        lines.join("\n")
    }

    pub fn python(&self) -> String {
        self.methods.iter().map(|method| self.python_method(method)).collect::<Vec<_>>().join("\n")
    }

    fn rust_method(&self, method: &Method) -> String {
        let mut parameters = Vec::new();
        for (name, kind) in method.parameters.iter().zip(method.types) {
            let borrow = if method.borrowed.contains(name) { "&mut " } else { "" };
            parameters.push(format!("{name}: {borrow}{}", kind.rust()));
        }
        let mut output = method.output.map_or(String::new(), |kind| format!(" -> {}", kind.rust()));
        match self.kind {
            Kind::Class if method.name == "new" => output = " -> Self".into(),
            Kind::Class => parameters.insert(0, "&mut self".into()),
            Kind::RoundTrip => parameters.insert(0, "&self".into()),
            Kind::Function | Kind::InPlace | Kind::Prefix => {}
        }
        let visibility = if self.class == "Solution" { "pub " } else { "" };
        format!("{visibility}fn {}({}){output}", method.name, parameters.join(", "))
    }

    fn python_method(&self, method: &Method) -> String {
        let pairs = method.parameters.iter().zip(method.types);
        let parameters: String = pairs
            .map(|(name, kind)| format!(", {}: {}", camel_case(name), kind.python()))
            .collect();
        let output = method.output.map_or("None".into(), |kind| kind.python());
        format!("def {}(self{parameters}) -> {output}:", self.python_name(method))
    }

    /// An attempt with nothing filled in. What LeetCode provides is declared for an editor alone.
    pub fn blank_rust(&self) -> String {
        let class = self.class;
        let declared = self.rust();
        let mut parts = Vec::new();
        if declared.contains("Rc<") {
            parts.push("use std::cell::RefCell;\nuse std::rc::Rc;\n".to_string());
        }
        let mut given: Vec<String> = self.glues().into_iter().map(node_struct).collect();
        if class == "Solution" {
            given.push("struct Solution;\n".into());
        }
        let mut reason = " // For completion; the judge and LeetCode skip it.";
        for item in given {
            parts.push(format!("#[cfg(feature = \"editor\")]{reason}\n{item}"));
            reason = "";
        }
        if class != "Solution" {
            parts.push(format!("struct {class} {{}}\n"));
        }
        let functions: Vec<String> = declared
            .lines()
            .map(|line| format!("    {line} {{\n        todo!()\n    }}\n"))
            .collect();
        parts.push(format!("impl {class} {{\n{}}}\n", functions.join("\n")));
        parts.join("\n")
    }

    pub fn blank_python(&self) -> String {
        let declared = self.python();
        let mut imports = vec!["List", "Optional"];
        imports.retain(|name| declared.contains(&format!("{name}[")));
        let mut head = String::new();
        if !imports.is_empty() {
            head += &format!("from typing import {}\n\n", imports.join(", "));
        }
        for glue in self.glues() {
            head += &format!("# Given, as on LeetCode: {}({})\n\n", glue.node, glue.fields);
        }
        let body = match self.kind {
            Kind::InPlace => {
                format!("pass  # Change {} in place; return nothing.", self.names()[0])
            }
            Kind::Prefix => {
                format!("pass  # Change {} in place; return how many items count.", self.names()[0])
            }
            _ => "pass".into(),
        };
        let methods: Vec<String> =
            declared.lines().map(|line| format!("    {line}\n        {body}\n")).collect();
        format!("{head}\nclass {}:\n{}", self.class, methods.join("\n"))
    }
}

/// A node's struct as LeetCode shows it, without its methods.
fn node_struct(glue: &Glue) -> String {
    let start = glue.definition.find("pub struct").unwrap_or(0);
    let end = glue.definition.find("\nimpl").unwrap_or(glue.definition.len());
    glue.definition[start..end]
        .replace("std::rc::", "")
        .replace("std::cell::", "")
        .replace(glue.our_node, glue.node)
}

//! An XML Schema for the scene format, so that editors can complete and explain it.

use quick_xml::escape::escape;

use crate::load::vocabulary::{ELEMENTS, attribute};

pub fn schema() -> String {
    let documented =
        |words: &str| format!("<xs:annotation><xs:documentation>{}</xs:documentation></xs:annotation>", escape(words));
    let mut xsd = String::from(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n",
    );
    for element in ELEMENTS {
        xsd += &format!(
            "  <xs:element name=\"{}\">\n    {}\n    <xs:complexType mixed=\"true\">\n",
            element.name,
            documented(element.meaning)
        );
        let mut children: Vec<String> =
            element.children().map(|child| format!("<xs:element ref=\"{child}\"/>")).collect();
        // A value may be spelled as an element too.
        let values =
            element.attributes().filter(|name| *name != "if" && element.children().all(|child| child != *name));
        children.extend(values.map(|name| format!("<xs:element name=\"{name}\"/>")));
        if !children.is_empty() {
            xsd += &format!(
                "      <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">{}</xs:choice>\n",
                children.concat()
            );
        }
        for name in element.attributes() {
            let (meaning, options) = attribute(element.name, name);
            let options: String =
                options.split_whitespace().map(|word| format!("<xs:enumeration value=\"{word}\"/>")).collect();
            let limited =
                format!("<xs:simpleType><xs:restriction base=\"xs:string\">{options}</xs:restriction></xs:simpleType>");
            xsd += &format!(
                "      <xs:attribute name=\"{name}\">{}{}</xs:attribute>\n",
                documented(meaning),
                if options.is_empty() { "" } else { &limited }
            );
        }
        xsd += "    </xs:complexType>\n  </xs:element>\n";
    }
    xsd + "</xs:schema>\n"
}

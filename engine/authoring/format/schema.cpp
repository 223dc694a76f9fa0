#include "format/schema.h"

#include "format/tree/vocabulary.h"

#include <QXmlStreamWriter>

#include <map>
#include <ranges>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

using Attributes = std::initializer_list<std::pair<QLatin1StringView, QString>>;

/// An event is an element of any name, so a validator can find its actions only among the global elements.
bool isGlobal(const ElementSpec &element)
{
    return element.is(ElementSpec::Action) || element.tag == Tag::Block || element.tag == Tag::Event
           || element.tag == Tag::Story || element.tag == Tag::Object || element.tag == Tag::Mob;
}

QString typeName(const ValueSpec &value)
{
    switch (value.kind) {
    case ValueKind::Number:
        return u"value.number"_s;
    case ValueKind::Flag:
        return u"value.flag"_s;
    case ValueKind::Colour:
        return u"value.colour"_s;
    case ValueKind::Word:
        return u"value."_s + QStringList(value.words.begin(), value.words.end()).join(u'-');
    default:
        return u"xs:string"_s;
    }
}

class SchemaWriter
{
public:
    explicit SchemaWriter(QByteArray &bytes);

    void write();

private:
    /// Keeps an element of the schema open until the end of the scope.
    class Open
    {
    public:
        Open(QXmlStreamWriter &xml, QLatin1StringView name, Attributes attributes = {})
            : m_xml(xml)
        {
            xml.writeStartElement(u"xs:"_s + name);
            for (const auto &[attribute, value] : attributes)
                xml.writeAttribute(attribute, value);
        }
        ~Open() { m_xml.writeEndElement(); }
        Q_DISABLE_COPY_MOVE(Open)

    private:
        QXmlStreamWriter &m_xml;
    };

    void writeEmpty(QLatin1StringView name, Attributes attributes)
    {
        const Open element(m_xml, name, attributes);
    }
    void writeType(const ElementSpec &element);
    void writeChildren(const ElementSpec &parent);
    void writeMembers(const std::vector<Tag> &tags);
    void writeAttributes(const ElementSpec &element);
    void writeValueTypes();
    void writeValueType(const ValueSpec &value);

    QXmlStreamWriter m_xml;
};

SchemaWriter::SchemaWriter(QByteArray &bytes)
    : m_xml(&bytes)
{
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(-1);
}

void SchemaWriter::write()
{
    m_xml.writeStartDocument();
    m_xml.writeComment(u" Latchkey's story format. Written by 'latchkey schema'. "_s);
    {
        const Open schema(m_xml, "schema"_L1, {{"xmlns:xs"_L1, u"http://www.w3.org/2001/XMLSchema"_s}});
        for (const ElementSpec &element : vocabulary() | std::views::filter(isGlobal))
            writeEmpty("element"_L1, {{"name"_L1, element.name}, {"type"_L1, element.name}});
        {
            const Open group(m_xml, "group"_L1, {{"name"_L1, u"actions"_s}});
            const Open choice(m_xml, "choice"_L1);
            writeMembers(specOf(Tag::Event).children);
        }
        for (const ElementSpec &element : vocabulary())
            writeType(element);
        writeValueTypes();
    }
    m_xml.writeEndDocument();
}

void SchemaWriter::writeType(const ElementSpec &element)
{
    const bool hasText = element.text.kind != ValueKind::None;
    const Open type(m_xml, "complexType"_L1, {{"name"_L1, element.name}});
    if (hasText && !element.children.empty())
        m_xml.writeAttribute(u"mixed"_s, u"true"_s);
    {
        const Open annotation(m_xml, "annotation"_L1);
        m_xml.writeTextElement(u"xs:documentation"_s, QString::fromUtf8(element.untranslatedSummary));
    }
    if (hasText && element.children.empty()) {
        const Open content(m_xml, "simpleContent"_L1);
        const Open extension(m_xml, "extension"_L1, {{"base"_L1, typeName(element.text)}});
        writeAttributes(element);
    } else {
        writeChildren(element);
        writeAttributes(element);
    }
}

void SchemaWriter::writeChildren(const ElementSpec &parent)
{
    if (parent.children.empty())
        return;
    const Open choice(m_xml, "choice"_L1, {{"minOccurs"_L1, u"0"_s}, {"maxOccurs"_L1, u"unbounded"_s}});
    if (parent.tag == Tag::Events)
        writeEmpty("any"_L1, {{"processContents"_L1, u"lax"_s}});
    else if (parent.children == specOf(Tag::Event).children)
        writeEmpty("group"_L1, {{"ref"_L1, u"actions"_s}});
    else
        writeMembers(parent.children);
}

void SchemaWriter::writeMembers(const std::vector<Tag> &tags)
{
    for (const Tag tag : tags) {
        const ElementSpec &member = specOf(tag);
        if (isGlobal(member))
            writeEmpty("element"_L1, {{"ref"_L1, member.name}});
        else
            writeEmpty("element"_L1, {{"name"_L1, member.name}, {"type"_L1, member.name}});
    }
}

void SchemaWriter::writeAttributes(const ElementSpec &element)
{
    for (const AttributeSpec &spec : element.attributes) {
        const Open attribute(m_xml, "attribute"_L1,
                             {{"name"_L1, spec.name}, {"type"_L1, typeName(spec.value)}});
        if (spec.value.required)
            m_xml.writeAttribute(u"use"_s, u"required"_s);
    }
}

void SchemaWriter::writeValueTypes()
{
    std::map<QString, const ValueSpec *> values;
    for (const ElementSpec &element : vocabulary()) {
        values.emplace(typeName(element.text), &element.text);
        for (const AttributeSpec &attribute : element.attributes)
            values.emplace(typeName(attribute.value), &attribute.value);
    }
    values.erase(typeName({}));
    for (const auto &[name, value] : values)
        writeValueType(*value);
}

// An empty value is an absent one.
void SchemaWriter::writeValueType(const ValueSpec &value)
{
    const Open type(m_xml, "simpleType"_L1, {{"name"_L1, typeName(value)}});
    const Open restriction(m_xml, "restriction"_L1, {{"base"_L1, u"xs:token"_s}});
    if (value.kind == ValueKind::Number) {
        writeEmpty("pattern"_L1,
                   {{"value"_L1, uR"(([+\-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+\-]?[0-9]+)?)?)"_s}});
    } else if (value.kind == ValueKind::Colour) {
        writeEmpty("pattern"_L1, {{"value"_L1, u"(#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|#[0-9a-fA-F]{8})?"_s}});
    } else {
        const std::vector flags{"1"_L1, "0"_L1, "true"_L1, "false"_L1};
        for (const QLatin1StringView word : value.kind == ValueKind::Flag ? flags : value.words)
            writeEmpty("enumeration"_L1, {{"value"_L1, word}});
        writeEmpty("enumeration"_L1, {{"value"_L1, {}}});
    }
}

} // namespace

QByteArray storySchema()
{
    QByteArray bytes;
    SchemaWriter(bytes).write();
    return bytes;
}

} // namespace latchkey

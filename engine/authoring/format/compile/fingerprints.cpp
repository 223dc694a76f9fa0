#include "format/compile/fingerprints.h"

#include <algorithm>

namespace latchkey {

namespace {

std::u16string_view view(const QString &text)
{
    return {QStringView(text).utf16(), static_cast<std::size_t>(text.size())};
}

/// Whether the element is like countless others, and so tells nothing by being there.
bool isCommonplace(Tag tag)
{
    constexpr std::array tags{Tag::Event,    Tag::Sheet,  Tag::Script, Tag::Block, Tag::Group,
                              Tag::When,     Tag::Do,     Tag::Once,   Tag::Call,  Tag::Include,
                              Tag::Choices,  Tag::Choice, Tag::Print,  Tag::Say,   Tag::Paragraph,
                              Tag::Cutscene, Tag::Pause,  Tag::Wait};
    return std::ranges::find(tags, tag) != tags.end();
}

/// Calls \a visit with the name, the kind and the value of the element's text and of each attribute.
void forEachValue(const Node &element, const auto &visit)
{
    const ElementSpec &spec = specOf(element.tag);
    if (!element.text.isBlank())
        visit(QLatin1StringView(), spec.text.kind, element.text);
    for (const Attribute &attribute : element.attributes) {
        if (const AttributeSpec *known = spec.attribute(attribute.name); known && !attribute.value.isBlank())
            visit(known->name, known->value.kind, attribute.value);
    }
}

void addTexts(const Node &element, Sketch &sketch)
{
    // Short runs of characters are common to any two long texts of a language.
    constexpr std::size_t shingleLength = 8;
    if (element.tag == Tag::Config)
        return;
    forEachValue(element, [&](QLatin1StringView /*name*/, ValueKind kind, const Written &value) {
        if (kind == ValueKind::Prose)
            sketch.addShingles(view(value.collapsed()), shingleLength);
    });
    for (const Node &child : element.children)
        addTexts(child, sketch);
}

} // namespace

Fingerprint fingerprintOf(const Node &element)
{
    constexpr std::size_t shingleLength = 4;
    Fingerprint print;
    // Sums, because the order of attributes means nothing.
    std::uint32_t logic = 0;
    std::uint32_t files = 0;
    std::uint32_t texts = 0;
    forEachValue(element, [&](QLatin1StringView name, ValueKind kind, const Written &written) {
        const auto digest = [name](const QString &value) {
            return Digest().add(std::string_view(name.data(), name.size())).add(view(value)).value();
        };
        QString value = written.collapsed();
        switch (kind) {
        case ValueKind::None:
        case ValueKind::Script:
        case ValueKind::Event:
        case ValueKind::Sheet:
            break;
        case ValueKind::Id:
            logic += element.tag == Tag::Variable ? digest(value) : 0;
            break;
        case ValueKind::Prose:
            texts += digest(value);
            print.text.addShingles(view(value), shingleLength);
            break;
        case ValueKind::Picture:
        case ValueKind::Sound:
            files += digest(withoutFolders(value));
            break;
        case ValueKind::Flag:
            logic += digest(QString::number(written.flag().value_or(false)));
            break;
        default:
            logic += digest(value.remove(u' '));
        }
    });
    const QLatin1StringView name = specOf(element.tag).name;
    print.shape = Digest().add(std::string_view(name.data(), name.size())).add(logic).value();
    print.exact = Digest().add(print.shape).add(files).add(texts).value();
    if (!isCommonplace(element.tag))
        print.logic.add(Digest().add(print.shape).add(files).value());
    return print;
}

void append(Fingerprint &whole, const Fingerprint &next)
{
    whole.exact = Digest().add(whole.exact).add(next.exact).value();
    whole.shape = Digest().add(whole.shape).add(next.shape).value();
    whole.logic.add(next.logic);
    whole.text.add(next.text);
}

Sketch sketchOfTexts(const Document &document)
{
    Sketch sketch;
    addTexts(document.root, sketch);
    for (const Document::PrototypeFile &file : document.prototypeFiles)
        addTexts(file.root, sketch);
    return sketch;
}

QString withoutFolders(const QString &name)
{
    return name.sliced(std::max(name.lastIndexOf(u'/'), name.lastIndexOf(u'\\')) + 1);
}

} // namespace latchkey

#include "format/tree/shape.h"

#include "format/tr.h"
#include "format/tree/suggester.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <bitset>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

constexpr auto branchingWords =
    std::to_array<QStringView>({u"if", u"then", u"else", u"elif", u"elseif", u"when", u"do"});

/// What other engines call an element, and what a story does.
constexpr auto synonyms = std::to_array<std::pair<QStringView, Tag>>({
    {u"item", Tag::WorldItem},
    {u"items", Tag::WorldItems},
    {u"room", Tag::Location},
    {u"rooms", Tag::Locations},
    {u"scene", Tag::Location},
    {u"hotspot", Tag::Hitbox},
    {u"hotspots", Tag::Hitboxes},
    {u"actor", Tag::Character},
    {u"var", Tag::Variable},
});

/// What \a written should have been, if it is not.
QString expectation(const Written &written, const ValueSpec &spec)
{
    switch (spec.kind) {
    case ValueKind::Number:
        return written.number() ? QString() : Tr::tr("a number");
    case ValueKind::Flag:
        return written.flag().has_value() ? QString() : Tr::tr("1 or 0");
    case ValueKind::Colour:
        return parseColour(written) ? QString() : Tr::tr("a colour such as #ffcc00");
    case ValueKind::Points:
        return parsePoints(written) ? QString() : Tr::tr("three or more points such as '0,0 80,0 40,60'");
    case ValueKind::Word:
        return parseWord(written, spec)
                   ? QString()
                   : Tr::tr("one of %1").arg(QStringList(spec.words.begin(), spec.words.end()).join(u", "));
    default:
        return {};
    }
}

bool isOneOf(Tag tag, std::initializer_list<Tag> tags)
{
    return std::ranges::find(tags, tag) != tags.end();
}

/// The child of \a parent that can hold \a tag. Null unless there is just one.
const ElementSpec *soleHome(Tag tag, Tag parent)
{
    const std::vector<Tag> &children = specOf(parent).children;
    const auto holds = [tag](Tag child) { return specOf(child).allows(tag); };
    return std::ranges::count_if(children, holds) == 1 ? &specOf(*std::ranges::find_if(children, holds))
                                                       : nullptr;
}

class ShapeChecker
{
public:
    explicit ShapeChecker(Diagnostics &diagnostics)
        : m_diagnostics(diagnostics)
    {}

    void check(const Node &node);
    [[nodiscard]] bool isWithinLimits() const { return m_withinLimits; }

private:
    void checkAttributes(const Node &node, const ElementSpec &spec);
    void checkText(const Node &node, const ElementSpec &spec);
    void checkValue(const Written &written, const ValueSpec &spec, const QString &owner);
    void reportUnknown(const Attribute &attribute, const Node &node);
    void reportMisplaced(const Node &child, const Node &parent);
    void checkLimits(const Node &node);

    Diagnostics &m_diagnostics;
    SuggesterCache<Tag> m_childNames;
    SuggesterCache<Tag> m_attributeNames;
    int m_members = 0; ///< Of the thing or prototype that is being checked.
    bool m_withinLimits = true;
};

void ShapeChecker::check(const Node &node)
{
    const ElementSpec &spec = specOf(node.tag);
    checkLimits(node);
    if (node.name.size() > limits::idLength)
        return;
    checkAttributes(node, spec);
    checkText(node, spec);
    std::bitset<256> seen;
    for (const Node &child : node.children) {
        if (!spec.allows(child.tag)) {
            reportMisplaced(child, node);
            continue;
        }
        auto wasSeen = seen[static_cast<std::size_t>(child.tag)];
        if (wasSeen && specOf(child.tag).is(ElementSpec::Single))
            m_diagnostics.error(
                child.nameSpan,
                Tr::tr("'%1' has a second '%2', which is ignored").arg(node.name, child.name));
        wasSeen = true;
        check(child);
    }
}

// Both limits prevent quadratic work: an id is copied into everything inside its element, and members are
// found by linear search.
void ShapeChecker::checkLimits(const Node &node)
{
    const auto report = [this](Span span, const QString &message) {
        m_diagnostics.error(span, message);
        m_withinLimits = false;
    };
    const Written &id = node.attribute(u"id");
    if (std::max(id.value.size(), node.name.size()) > limits::idLength) {
        report(id.value.size() > limits::idLength ? id.span : node.nameSpan,
               Tr::tr("an id is longer than the limit of %1 characters").arg(limits::idLength));
    }
    if (isOneOf(node.tag, {Tag::Hitbox, Tag::WorldItem, Tag::Character, Tag::Label, Tag::Object, Tag::Mob}))
        m_members = 0;
    if (isOneOf(node.tag, {Tag::State, Tag::Pose, Tag::Teg, Tag::Script})
        && ++m_members == limits::members + 1) {
        report(node.nameSpan, Tr::tr("a thing has more states, poses, tegs and scripts than the limit of %1")
                                  .arg(limits::members));
    }
}

void ShapeChecker::checkAttributes(const Node &node, const ElementSpec &spec)
{
    std::bitset<64> given;
    std::bitset<64> filled;
    for (const Attribute &attribute : node.attributes) {
        if (const AttributeSpec *known = spec.attribute(attribute.name)) {
            const auto position = static_cast<std::size_t>(known - spec.attributes.data());
            if (given[position])
                m_diagnostics.error(
                    attribute.nameSpan,
                    Tr::tr("'%1' has a second '%2', which is ignored").arg(node.name, attribute.name));
            else
                filled[position] = !attribute.value.isBlank();
            given[position] = true;
            checkValue(attribute.value, known->value, attribute.name);
        } else if (!attribute.name.startsWith(u"xml") && !attribute.name.startsWith(u"xsi:")) {
            reportUnknown(attribute, node);
        }
    }
    for (std::size_t position = 0; const AttributeSpec &wanted : spec.attributes) {
        if (!filled[position++] && wanted.value.required)
            m_diagnostics.error(node.nameSpan,
                                Tr::tr("'%1' lacks the attribute '%2'").arg(node.name, wanted.name));
    }
}

void ShapeChecker::checkText(const Node &node, const ElementSpec &spec)
{
    if (node.text.isBlank()) {
        if (spec.text.required && !node.child(Tag::Paragraph))
            m_diagnostics.error(node.nameSpan, Tr::tr("'%1' is empty").arg(node.name));
    } else if (spec.text.kind == ValueKind::None) {
        m_diagnostics.warning(
            node.text.span,
            Tr::tr("the text '%1' in '%2' is ignored").arg(excerpt(node.text.value), node.name));
    } else {
        checkValue(node.text, spec.text, node.name);
    }
}

void ShapeChecker::checkValue(const Written &written, const ValueSpec &spec, const QString &owner)
{
    if (written.isBlank())
        return;
    if (const QString expected = expectation(written, spec); !expected.isEmpty())
        m_diagnostics.error(written.span,
                            Tr::tr("'%1' must be %2, not '%3'").arg(owner, expected, excerpt(written.value)));
}

void ShapeChecker::reportUnknown(const Attribute &attribute, const Node &node)
{
    const ElementSpec &spec = specOf(node.tag);
    if (spec.allows(tagOf(attribute.name, node.tag)) && node.tag != Tag::Events) {
        m_diagnostics.error(
            attribute.nameSpan,
            Tr::tr("'%1' is an element inside '%2', not an attribute").arg(attribute.name, node.name));
        return;
    }
    const Suggester &names = m_attributeNames.get(node.tag, [&] { return spec.attributeNames(); });
    const QString message = Tr::tr("unknown attribute '%1' of '%2'").arg(excerpt(attribute.name), node.name);
    m_diagnostics.error(attribute.nameSpan, names.amend(message, attribute.name));
}

void ShapeChecker::reportMisplaced(const Node &child, const Node &parent)
{
    if (specOf(parent.tag).attribute(child.name)) {
        m_diagnostics.error(
            child.nameSpan,
            Tr::tr("'%1' is an attribute of '%2', not an element").arg(child.name, parent.name));
        return;
    }
    if (child.tag != Tag::Unknown) {
        const QString message = Tr::tr("'%1' cannot stand in '%2'").arg(child.name, parent.name);
        const ElementSpec *home = soleHome(child.tag, parent.tag);
        m_diagnostics.error(child.nameSpan,
                            home ? Tr::tr("%1; it belongs in '%2'").arg(message, home->name)
                                 : amendForeignWord(message, child.name, parent.tag).value_or(message));
        return;
    }
    const Suggester &names = m_childNames.get(parent.tag, [&] {
        QStringList list;
        for (const Tag allowed : specOf(parent.tag).children)
            list += specOf(allowed).name;
        return list;
    });
    const QString message = Tr::tr("unknown element '%1' in '%2'").arg(excerpt(child.name), parent.name);
    m_diagnostics.error(
        child.nameSpan,
        amendForeignWord(message, child.name, parent.tag).value_or(names.amend(message, child.name)));
}

} // namespace

bool checkShape(const Node &root, Diagnostics &diagnostics)
{
    ShapeChecker checker(diagnostics);
    checker.check(root);
    return checker.isWithinLimits();
}

std::optional<QString> amendForeignWord(const QString &message, QStringView word, Tag parent)
{
    const auto isWord = [word](QStringView other) { return word.compare(other, Qt::CaseInsensitive) == 0; };
    const bool holdsActions = specOf(parent).allows(Tag::Block) || specOf(parent).allows(Tag::Print);
    if (holdsActions && std::ranges::any_of(branchingWords, isWord))
        return Tr::
            tr("%1; write a 'block', with the condition or 'else' in its 'when' and the actions in its 'do'")
                .arg(message);
    for (const auto &[foreign, own] : synonyms) {
        if (isWord(foreign))
            return Tr::tr("%1; did you mean '%2'?").arg(message, specOf(own).name);
    }
    return std::nullopt;
}

std::optional<std::vector<Point>> parsePoints(const Written &written)
{
    static const QRegularExpression separator(uR"([\s,]+)"_s);
    const QStringList numbers = written.value.split(separator, Qt::SkipEmptyParts);
    if (numbers.size() < 6 || numbers.size() % 2 != 0)
        return std::nullopt;
    std::vector<Point> points;
    for (qsizetype index = 0; index < numbers.size(); index += 2) {
        const std::optional<double> x = Written{numbers[index]}.number();
        const std::optional<double> y = Written{numbers[index + 1]}.number();
        if (!x || !y)
            return std::nullopt;
        points.push_back({*x, *y});
    }
    return points;
}

std::optional<QString> parseColour(const Written &written)
{
    static const QRegularExpression form(u"^#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})$"_s);
    const QString colour = written.collapsed().toLower();
    if (colour.isEmpty() || !form.match(colour).hasMatch())
        return std::nullopt;
    return colour.size() == 4 ? u"#%1%1%2%2%3%3"_s.arg(colour[1], colour[2], colour[3]) : colour;
}

std::optional<int> parseWord(const Written &written, const ValueSpec &spec)
{
    const QString word = written.collapsed();
    for (int position = 0; position < std::ssize(spec.words); ++position) {
        if (word.compare(spec.words[position], Qt::CaseInsensitive) == 0)
            return position;
    }
    return std::nullopt;
}

} // namespace latchkey

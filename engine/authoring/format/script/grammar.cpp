#include "format/script/grammar.h"

#include <algorithm>
#include <array>

namespace latchkey::script {

using namespace Qt::StringLiterals;

namespace {

constexpr auto shorthands = std::to_array<Keyword>({
    {"view"_L1, Tag::String, Tag::Strings, "view"_L1},
    {"identify"_L1, Tag::String, Tag::Strings, "identify"_L1},
    {"equal"_L1, Tag::String, Tag::Strings, "equal"_L1},
    {"oncreate"_L1, Tag::Script, Tag::Scripts, "oncreate"_L1},
    {"ondestroy"_L1, Tag::Script, Tag::Scripts, "ondestroy"_L1},
    {"method"_L1, Tag::Script, Tag::Methods, {}},
});

/// The attribute that says what an element is about, and so comes first.
QLatin1StringView subjectOf(const ElementSpec &spec)
{
    switch (spec.tag) {
    case Tag::Row:
        return "key"_L1;
    case Tag::On:
        return "verb"_L1;
    case Tag::Choice:
    case Tag::Ask:
        return "text"_L1;
    case Tag::Answer:
        return "is"_L1;
    default:
        if (spec.attribute(u"variable"))
            return "variable"_L1;
        return spec.attribute(u"id") ? "id"_L1 : QLatin1StringView();
    }
}

std::vector<Slot> deriveSlots(const ElementSpec &spec)
{
    std::vector<Slot> places;
    if (const QLatin1StringView subject = subjectOf(spec); !subject.isEmpty())
        places.push_back(
            {subject, std::ranges::count(
                          std::array{Tag::Choices, Tag::Object, Tag::Mob, Tag::Ask, Tag::Answer}, spec.tag)
                          == 0});
    if (spec.attribute(u"value") && spec.tag != Tag::Ask)
        places.push_back({"value"_L1});
    if (spec.text.kind != ValueKind::None && spec.text.kind != ValueKind::Script)
        places.push_back({{}, spec.text.required && !spec.allows(Tag::Paragraph)});
    return places;
}

std::vector<Keyword> deriveKeywords(const ElementSpec &spec)
{
    std::vector<Keyword> keywords;
    for (const Keyword &shorthand : shorthands) {
        if (spec.tag == shorthand.container)
            keywords.push_back({shorthand.word, shorthand.tag, Tag::Unknown, shorthand.id});
        else if (spec.allows(shorthand.container))
            keywords.push_back(shorthand);
    }
    for (const Tag child : spec.children) {
        keywords.push_back({specOf(child).name, child});
        if (isImplied(child) && child != Tag::Methods) {
            for (const Tag member : specOf(child).children)
                keywords.push_back({specOf(member).name, member, child});
        }
    }
    return keywords;
}

template <auto Derive>
const auto &derived(Tag tag)
{
    static const auto table = [] {
        std::array<decltype(Derive({})), 256> rows;
        for (const ElementSpec &spec : vocabulary())
            rows[static_cast<std::size_t>(spec.tag)] = Derive(spec);
        return rows;
    }();
    return table[static_cast<std::size_t>(tag)];
}

const AttributeSpec *attributeNamedBy(const Argument &argument, Tag tag)
{
    return argument.kind == Argument::Kind::Word ? specOf(tag).attribute(argument.written.value) : nullptr;
}

void addPairs(Fields &fields, std::span<const Argument> arguments, Tag tag)
{
    for (; !arguments.empty(); arguments = arguments.subspan(2)) {
        const AttributeSpec *attribute = attributeNamedBy(arguments[0], tag);
        if (!attribute || arguments.size() == 1) {
            fields.surplus = arguments.data();
            return;
        }
        fields.found.push_back({attribute->name, &arguments[0], &arguments[1]});
    }
}

/// Whether \a arguments are all pairs, and leave none of the required \a places empty. An id or key is never
/// named.
bool skipsSlots(std::span<const Argument> arguments, std::span<const Slot> places, Tag tag)
{
    Fields pairs;
    addPairs(pairs, arguments, tag);
    const auto isSettled = [&](const Slot &slot) {
        return !slot.required
               || (slot.attribute != "id"_L1 && slot.attribute != "key"_L1
                   && std::ranges::count(pairs.found, slot.attribute, &Field::attribute));
    };
    return arguments.empty() || (!pairs.surplus && std::ranges::all_of(places, isSettled));
}

bool isSafeWord(const QString &value)
{
    const auto needsQuotes = [](QChar character) {
        return endsWord(character.unicode()) || character == u'"' || character.isSpace()
               || character.category() == QChar::Other_Control;
    };
    return !value.isEmpty() && !value.startsWith(u'$') && !value.startsWith(u'/')
           && std::ranges::none_of(value, needsQuotes);
}

} // namespace

const std::vector<Keyword> &keywordsIn(Tag parent)
{
    return derived<deriveKeywords>(parent);
}

const Keyword *findKeyword(QStringView word, Tag parent)
{
    const std::vector<Keyword> &keywords = keywordsIn(parent);
    const auto found = std::ranges::find_if(keywords, [word](const Keyword &keyword) {
        return word.size() == keyword.word.size() && word.compare(keyword.word, Qt::CaseInsensitive) == 0;
    });
    return found == keywords.end() ? nullptr : &*found;
}

Keyword keywordOf(const Node &node, Tag parent)
{
    for (const Keyword &keyword : keywordsIn(parent)) {
        if (keyword.tag == node.tag && (keyword.id.isEmpty() || keyword.id == node.id().value))
            return keyword;
    }
    return {specOf(node.tag).name, node.tag};
}

bool isImplied(Tag container)
{
    return specOf(container).is(ElementSpec::Container)
           || std::ranges::count(shorthands, container, &Keyword::container) > 0;
}

bool isLeftOut(const Node &node)
{
    return isImplied(node.tag)
           && std::ranges::all_of(specOf(node.tag).attributes, [&](const AttributeSpec &it) {
                  return node.attribute(QString(it.name)).isBlank();
              });
}

bool listsAttributes(Tag tag)
{
    return tag == Tag::Location || specOf(tag).allows(Tag::State);
}

std::span<const Slot> slotsOf(const Keyword &keyword)
{
    return std::span(derived<deriveSlots>(keyword.tag)).subspan(keyword.id.isEmpty() ? 0 : 1);
}

Fields headFields(std::span<const Argument> arguments, std::span<const Slot> places, Tag tag)
{
    Fields fields;
    while (!places.empty() && !skipsSlots(arguments, places, tag)) {
        fields.found.push_back({places.front().attribute, nullptr, arguments.data()});
        places = places.subspan(1);
        arguments = arguments.subspan(1);
    }
    addPairs(fields, arguments, tag);
    return fields;
}

std::optional<Fields> lineFields(const Statement &line, Tag tag)
{
    const AttributeSpec *attribute = attributeNamedBy(line.word, tag);
    if (!attribute || line.kind != Statement::Kind::Plain || line.block.isValid() || !line.bases.empty())
        return std::nullopt;
    // `pose wave` is the attribute; with more after it, it defines a pose.
    if (line.arguments.size() != 1 && findKeyword(line.word.written.value, tag))
        return std::nullopt;
    if (line.arguments.empty())
        return Fields{.surplus = &line.word};
    Fields fields{{{attribute->name, &line.word, line.arguments.data()}}};
    addPairs(fields, std::span(line.arguments).subspan(1), tag);
    return fields;
}

QString spelled(const QString &value, ValueKind kind, Tag tag)
{
    // An attribute's name could seem to begin a pair, and an id with a star is a pattern.
    const bool misleads =
        kind == ValueKind::Id ? value.contains(u'*') : specOf(tag).attribute(value) != nullptr;
    return kind != ValueKind::Prose && isSafeWord(value) && !misleads ? value : u'"' + escaped(value) + u'"';
}

} // namespace latchkey::script

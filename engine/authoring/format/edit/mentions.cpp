#include "format/edit/mentions.h"

#include "format/compile/expressionlexer.h"
#include "format/edit/target.h"

#include <algorithm>
#include <array>
#include <set>

namespace latchkey::edit {

namespace {

using Tokens = QList<ExpressionToken>;

/// Up to the end of \a text, or of the insertion that begins at \a from.
Tokens tokensOf(QStringView text, qsizetype from)
{
    Tokens tokens;
    for (ExpressionToken token = nextExpressionToken(text, from);
         token.kind != ExpressionToken::Kind::End && !token.is(u"}") && !token.is(u"{");
         token = nextExpressionToken(text, token.end))
        tokens += token;
    return tokens;
}

bool isAnyOf(const ExpressionToken &token, std::initializer_list<QStringView> spellings)
{
    return std::ranges::any_of(spellings, [&](QStringView spelling) { return token.is(spelling); });
}

bool isThing(Tag tag)
{
    return tag == Tag::Hitbox || tag == Tag::WorldItem || tag == Tag::Label || tag == Tag::Character;
}

/// Whether play looks for a \a tag by its name, in whichever thing or location is current.
bool isFoundByName(Tag tag)
{
    return tag == Tag::State || tag == Tag::Pose || tag == Tag::Layer;
}

/// The location of \a element, if it is a thing and another thing of the story has the same id.
const Node *homeOfNamesake(const LoadedStory &story, const Node &element)
{
    const SymbolId symbol = story.names.symbols.value(element.id().collapsed()).id;
    if (!isThing(element.tag) || element.tag == Tag::Character || !symbol
        || story.names.namesakes[symbol].size() < 2)
        return nullptr;
    const Result<Target> target = Target::find(story.document, element);
    return target ? &target->parent().parent().node() : nullptr;
}

bool readsPose(QStringView name)
{
    return name == u"pose" || name.endsWith(u".pose");
}

/// Whether the value \a name is the id of a \a tag.
bool readsIdOf(Tag tag, QStringView name, const Names &names)
{
    if (names.globals.contains(name.toString().toCaseFolded()))
        return false;
    if (isThing(tag) && (name == u"attachedTo" || name.endsWith(u".attachedTo")))
        return true;
    if (tag == Tag::Character)
        return name.compare(u"hero", Qt::CaseInsensitive) == 0;
    if (tag == Tag::Location)
        return name.compare(u"location", Qt::CaseInsensitive) == 0 || name.endsWith(u".location");
    return tag == Tag::Pose && readsPose(name);
}

bool isComparedWithIdOf(Tag tag, const Tokens &tokens, qsizetype at, const Names &names)
{
    return std::ranges::any_of(std::array{-1, 1}, [&](int side) {
        return isAnyOf(tokens.value(at + side), {u"=", u"==", u"<>", u"!="})
               && readsIdOf(tag, tokens.value(at + side + side).spelling, names);
    });
}

bool isGivenAsLayer(const Tokens &tokens, qsizetype at)
{
    return isAnyOf(tokens.value(at - 2), {u"layer", u"layerVisible", u"layerOpacity"})
           && tokens.value(at - 1).is(u"(") && tokens.value(at + 1).is(u")");
}

/// Whether it is the whole expression, or a branch of its `?`.
bool isResult(const Tokens &tokens, qsizetype at)
{
    return (at == 0 || isAnyOf(tokens[at - 1], {u"?", u":"}))
           && (at + 1 == tokens.size() || tokens[at + 1].is(u":"));
}

} // namespace

Mentions::Mentions(const LoadedStory &story, const Node &element)
    : m_story(story)
    , m_tag(element.tag)
    , m_name(element.id().collapsed())
    , m_place(element.id().span)
    , m_definition(m_tag == Tag::State ? story.names.properties.value(m_name).span : m_place)
    , m_home(homeOfNamesake(story, element))
{}

std::vector<Span> Mentions::inStory() const
{
    std::vector<Span> places{m_place};
    // A state that every thing has, such as `name`, has no definition and stays what it is.
    const bool mayBeQuoted = isFoundByName(m_tag) || isThing(m_tag) || m_tag == Tag::Location;
    if (m_home) {
        collect(*m_home, places);
    } else if (m_definition.isValid() && mayBeQuoted) {
        collect(m_story.document.root, places);
        for (const Document::PrototypeFile &file : m_story.document.prototypeFiles)
            collect(file.root, places);
    }
    // The hero arrives at the entrance that has the id of the location just left.
    for (const Names::Members &members : m_story.names.members) {
        if (m_tag == Tag::Location && members.entrances.contains(m_name))
            places.push_back(members.entrances.value(m_name).span);
    }
    std::set<Span> definitions{m_definition};
    if (m_tag == Tag::Layer || m_tag == Tag::Location)
        definitions.insert(places.begin(), places.end());
    for (const CrossReference::Reference &reference : m_story.crossReference.references) {
        if (definitions.contains(reference.definition))
            places.push_back(reference.use);
    }
    return places;
}

std::vector<Span> Mentions::quotedIn(const Sources &sources, const Written &expression) const
{
    std::vector<Span> places;
    if (!m_home)
        collectQuoted(sources, expression, 0, false, places);
    return places;
}

// Play finds poses and layers in any letter case.
bool Mentions::isName(QStringView text) const
{
    return text.compare(m_name,
                        m_tag == Tag::Pose || m_tag == Tag::Layer ? Qt::CaseInsensitive : Qt::CaseSensitive)
           == 0;
}

bool Mentions::takesName(const Node &node, QStringView attribute) const
{
    if (node.tag == m_tag && attribute == u"id")
        return isFoundByName(m_tag);
    if (m_tag == Tag::Layer)
        return node.tag == Tag::SetLayer ? attribute.isEmpty()
                                         : node.tag == Tag::Create && attribute == u"layer";
    if (m_tag != Tag::Pose)
        return false;
    switch (node.tag) {
    case Tag::State:
        return attribute == u"value" && node.id().collapsed() == u"pose";
    case Tag::Set:
        return attribute.isEmpty() && readsPose(node.attribute(u"variable").collapsed());
    case Tag::On:
        return attribute == u"name" && node.attribute(u"verb").collapsed() == u"poseEnd";
    default:
        return attribute == u"pose";
    }
}

void Mentions::collect(const Node &node, std::vector<Span> &places) const
{
    const Sources &sources = m_story.document.sources;
    const auto lookIn = [&](const Written &value, ValueKind kind, QStringView attribute) {
        if (kind == ValueKind::Expression) {
            collectQuoted(sources, value, 0, takesName(node, attribute), places);
        } else if (kind == ValueKind::Prose) {
            const QString &text = value.value;
            for (qsizetype at = text.indexOf(u"${"); at >= 0; at = text.indexOf(u"${", at + 2)) {
                if (at == 0 || text[at - 1] != u'$')
                    collectQuoted(sources, value, at + 2, false, places);
            }
        } else if (takesName(node, attribute) && isName(value.collapsed())) {
            places.push_back(value.span);
        }
    };
    for (const AttributeSpec &attribute : specOf(node.tag).attributes) {
        const QString name = attribute.name;
        lookIn(node.attribute(name), attribute.value.kind, name);
    }
    lookIn(node.text, specOf(node.tag).text.kind, {});
    for (const Node &child : node.children)
        collect(child, places);
}

void Mentions::collectQuoted(const Sources &sources, const Written &value, qsizetype from, bool givesName,
                             std::vector<Span> &places) const
{
    const Tokens tokens = tokensOf(value.value, from);
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        const ExpressionToken &token = tokens[at];
        if (token.kind == ExpressionToken::Kind::Text && isName(token.text())
            && ((givesName && isResult(tokens, at)) || isComparedWithIdOf(m_tag, tokens, at, m_story.names)
                || (m_tag == Tag::Layer && isGivenAsLayer(tokens, at))))
            places.push_back(sources.within(value.span, value.value, token.begin + 1, token.end - 1));
    }
}

} // namespace latchkey::edit

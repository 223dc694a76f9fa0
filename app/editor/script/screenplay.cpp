#include "editor/script/screenplay.h"

#include "editor/outline/newelement.h"
#include "editor/project/captions.h"
#include "editor/tr.h"

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

Values attributesOf(const Speech &speech)
{
    if (speech.tag == Tag::Say)
        return {{u"speaker"_s, speech.speaker}};
    if (speech.tag == Tag::Ask)
        return {{u"text"_s, speech.text}, {u"variable"_s, speech.variable}};
    if (speech.tag == Tag::Answer)
        return {{u"is"_s, speech.text}};
    return {{u"text"_s, speech.text},
            {u"if"_s, speech.condition},
            {u"once"_s, speech.once ? u"1"_s : QString()},
            {u"then"_s, speech.then}};
}

/// Makes the speaker of \a speech an id of the story.
bool resolveSpeaker(Project &project, Speech &speech)
{
    const QString name = speech.speaker.simplified();
    speech.speaker = speakerCalled(*project.story(), name);
    if (name.isEmpty() || !speech.speaker.isEmpty())
        return true;
    const Node character = namedDraft(project, {}, Tag::Character, name);
    speech.speaker = character.id().value;
    const QList<Address> selected = project.selected();
    const Address current = project.selection();
    if (!Edits(project).add({}, character))
        return false;
    project.select(selected, current);
    emit project.noticePosted(Tr::tr("'%1' is new, and has been added to the characters.").arg(name));
    return true;
}

/// Declares the variable that the question at \a address names, unless it is a known variable or a state.
bool declareVariable(Project &project, const Address &address, const QString &name)
{
    const LoadedStory &story = *project.story();
    const auto isCalledSo = [&](const Variable &variable) {
        return name.compare(QString::fromStdString(variable.id), Qt::CaseInsensitive) == 0;
    };
    if (name.isEmpty() || name.contains(u'.') || story.names.properties.contains(name)
        || std::ranges::any_of(story.story.variables, isCalledSo))
        return true;
    if (!Edits(project).addDefinitionFor({address, u"variable"_s}))
        return false;
    emit project.noticePosted(Tr::tr("'%1' is new, and has been added to the variables.").arg(name));
    return true;
}

/// Adds \a choice to the menu just before \a position, or else to a new menu there.
bool addChoiceOutsideMenu(Project &project, const Position &position, const Node &choice)
{
    Address previous;
    for (const auto &[sibling, member] : elementsIn(project.story()->document, position.parent)) {
        if (sibling == position.before)
            break;
        previous = sibling;
    }
    if (tagAt(previous) == Tag::Choices)
        return Edits(project).add(previous, choice);
    Node menu = draft(Tag::Choices);
    menu.children.push_back(choice);
    if (!Edits(project).insert(position, {menu}))
        return false;
    project.select(project.selection() + Address{AddressSegment{Tag::Choice}});
    return true;
}

QString labelOfAdding(Tag tag)
{
    if (isOption(tag))
        return tag == Tag::Choice ? Tr::tr("Add a Choice") : Tr::tr("Add an Answer");
    return tag == Tag::Ask ? Tr::tr("Add a Question") : Tr::tr("Add a Line");
}

/// Collects the speakers in \a parent up to \a end, which is a parent and its next child, or null for behind
/// the last. Returns whether that place was reached.
bool collectSpeakers(const Node &parent, const std::pair<const Node *, const Node *> &end,
                     QStringList &speakers)
{
    for (const Node &child : parent.children) {
        if (child.tag == Tag::Say && &child != end.second)
            speakers += child.attribute(u"speaker").collapsed();
        if (&child == end.second || collectSpeakers(child, end, speakers))
            return true;
    }
    return &parent == end.first;
}

/// The thing that runs \a event when the player talks to it.
QString listenerOf(const Story &story, const Address &event)
{
    for (const Thing &thing : story.things) {
        const BodyId body = thing.event(Verb::talk);
        const LocationId home = body ? story.bodies[body].location : LocationId{};
        if (body && story.bodies[body].name == event.last().id.toStdString()
            && (!home || story.locations[home].id == locationIdOf(event).toStdString()))
            return QString::fromStdString(thing.id);
    }
    return {};
}

} // namespace

Speech Speech::of(const Node &node)
{
    if (node.tag == Tag::Say)
        return {.text = proseOf(node.text), .speaker = node.attribute(u"speaker").collapsed()};
    if (node.tag == Tag::Answer)
        return {.tag = Tag::Answer, .text = proseOf(node.attribute(u"is"))};
    if (node.tag == Tag::Ask)
        return {.tag = Tag::Ask,
                .text = proseOf(node.attribute(u"text")),
                .variable = node.attribute(u"variable").collapsed()};
    return {.tag = Tag::Choice,
            .text = proseOf(node.attribute(u"text")),
            .condition = node.attribute(u"if").collapsed(),
            .once = node.attribute(u"once").flag().value_or(false),
            .then = node.attribute(u"then").collapsed().toLower()};
}

bool Speech::canHold(const Node &node)
{
    return isOption(node.tag) || node.tag == Tag::Ask
           || (node.tag == Tag::Say && !node.child(Tag::Paragraph));
}

QString speakerCalled(const LoadedStory &story, const QString &name)
{
    const Names &names = story.names;
    if (name.isEmpty() || names.symbols.contains(name) || names.prototypes.contains(name) || name == u"self"
        || name == u"used" || name.contains(u'/'))
        return name;
    for (const Thing &thing : story.story.things) {
        const auto isName = [&](const std::string &it) {
            return name.compare(QString::fromStdString(it), Qt::CaseInsensitive) == 0;
        };
        if (isTangible(thing.kind) && (isName(thing.id) || isName(thing.name.literal)))
            return QString::fromStdString(thing.id);
    }
    return {};
}

QString likelySpeaker(const LoadedStory &story, const Position &position)
{
    const Address script = scriptOf(position.parent);
    const Node *root = nodeAt(story.document, script);
    const Node *parent = nodeAt(story.document, position.parent);
    if (!root || script.isEmpty())
        return {};
    const ThingId heroId = story.story.config.hero;
    const QString hero = heroId ? QString::fromStdString(story.story.things[heroId].id) : QString();
    const QString listener = listenerOf(story.story, script);
    QStringList speakers{listener, hero};
    const Node *next = position.before.isEmpty() ? nullptr : nodeAt(story.document, position.before);
    collectSpeakers(*root, {parent, next}, speakers);
    speakers.removeAll(QString());
    if (speakers.isEmpty())
        return {};

    // The player has just spoken, by choosing or by typing.
    const bool isAnswer =
        parent && isOption(parent->tag) && (parent->children.empty() || next == parent->children.data());
    const QString last = isAnswer ? hero : speakers.last();
    const auto other =
        std::find_if(speakers.rbegin(), speakers.rend(), [&](const QString &it) { return it != last; });
    return other == speakers.rend() ? speakers.last() : *other;
}

std::optional<Position> nextLinePosition(const Document &document, const Address &address)
{
    for (Address outer = address; !scriptOf(outer).isEmpty(); outer.removeLast()) {
        const Address inside = tagAt(outer) == Tag::Block ? outer + Address{AddressSegment{Tag::Do}} : outer;
        if (canHold(tagAt(inside), Tag::Say)) {
            const auto members = elementsIn(document, inside);
            return Position{inside, members.empty() ? Address() : members.front().first};
        }
        if (canHold(tagAt(parentOf(outer)), Tag::Say))
            return positionAfter(document, outer);
    }
    return std::nullopt;
}

std::optional<Position> nextOptionPosition(const Document &document, Address address)
{
    while (!address.isEmpty() && !isOption(tagAt(address)))
        address.removeLast();
    if (address.isEmpty())
        return std::nullopt;
    return beforeFallbackAnswer(document, positionAfter(document, address));
}

std::optional<Position> positionAfterEmptyRow(const Document &document, const Position &position)
{
    const auto isFallback = [&](const Address &address) {
        const Node *node = nodeAt(document, address);
        return node && isFallbackAnswer(*node);
    };
    if (isFallback(position.before))
        return Position{position.before};
    if (isFallback(position.parent))
        return positionAfter(document, parentOf(position.parent));
    return nextOptionPosition(document, position.parent);
}

Tag speechTagAt(const Position &position)
{
    const Tag parent = tagAt(position.parent);
    return parent == Tag::Choices ? Tag::Choice : parent == Tag::Ask ? Tag::Answer : Tag::Say;
}

bool isFallbackAnswer(const Node &node)
{
    return node.tag == Tag::Answer && node.attribute(u"is").isBlank();
}

Position beforeFallbackAnswer(const Document &document, Position position)
{
    for (const auto &[address, node] : elementsIn(document, position.parent)) {
        if (address == position.before || isFallbackAnswer(*node))
            return {position.parent, address};
    }
    return position;
}

bool addSpeech(Project &project, const Position &position, const Speech &speech)
{
    Edits edits(project);
    return edits.editable({}) && edits.asOneStep(labelOfAdding(speech.tag), [&] {
        Speech resolved = speech;
        if (!resolveSpeaker(project, resolved))
            return false;
        Values values = attributesOf(resolved);
        values.removeIf([](const auto &value) { return value.second.isEmpty(); });
        Node node = draft(resolved.tag, values, resolved.tag == Tag::Say ? resolved.text : QString());
        if (resolved.tag == Tag::Choice && tagAt(position.parent) != Tag::Choices)
            return addChoiceOutsideMenu(project, position, node);
        if (resolved.tag == Tag::Ask)
            node.children.push_back(draft(Tag::Answer));
        return edits.insert(position, {node})
               && declareVariable(project, Address(project.selection()), resolved.variable);
    });
}

bool changeSpeech(Project &project, const Address &address, const Speech &speech)
{
    Edits edits(project);
    const Node *node = edits.editable(address);
    if (!node)
        return false;
    const Speech before = Speech::of(*node);
    return before == speech || edits.asOneStep(Tr::tr("Change %1").arg(nameOf(address)), [&] {
        Speech resolved = speech;
        if (speech.speaker != before.speaker && !resolveSpeaker(project, resolved))
            return false;
        const Values old = attributesOf(before);
        return (resolved.tag != Tag::Say || resolved.text == before.text
                || edits.set({address}, resolved.text))
               && std::ranges::all_of(attributesOf(resolved),
                                      [&](const auto &value) {
                                          return old.contains(value)
                                                 || edits.set({address, value.first}, value.second);
                                      })
               && declareVariable(project, address, resolved.variable);
    });
}

} // namespace latchkey::editor

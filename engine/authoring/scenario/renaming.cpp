#include "scenario/renaming.h"

#include "console/commandtext.h"
#include "console/naming.h"
#include "format/compile/expressionparser.h"
#include "scenario/expectation.h"
#include "scenario/scenario.h"

#include <algorithm>

namespace latchkey {

namespace {

/// Whether a State of one story is valid for the other. Renaming can break that, since a script's `*`
/// patterns match by id.
bool haveSameParts(const Story &one, const Story &other)
{
    return one.locations.size() == other.locations.size() && one.things.size() == other.things.size()
           && one.prototypes.size() == other.prototypes.size() && one.verbs.size() == other.verbs.size()
           && one.properties.size() == other.properties.size();
}

/// The thing that an expectation most likely means by \a name, which need not be in reach.
ThingId thingMeant(const World &world, const QString &name, Expectation::Kind kind)
{
    const auto isLikely = [&](ThingId thing) {
        return kind == Expectation::Kind::Has
                   ? world.has(thing, Flag::Carried) || world.has(thing, Flag::Taken)
                   : world.home(thing) == world.state().location;
    };
    ThingId meant;
    for (const ThingId thing : world.story().things.ids()) {
        if (answersTo(world, thing, name) && (!meant || (isLikely(thing) && !isLikely(meant))))
            meant = thing;
    }
    return meant;
}

class ScenarioRenamer
{
public:
    ScenarioRenamer(const Renaming &renaming, const Source &scenario)
        : m_renaming(renaming)
        , m_console(Game(renaming.before), sandboxedSaves(renaming.before->file.files))
    {
        m_sources.add(scenario);
    }

    edit::Replacements run();

private:
    [[nodiscard]] World before() const { return m_console.game().world(); }
    [[nodiscard]] World after() const { return {m_renaming.after->story, m_console.game().state()}; }
    [[nodiscard]] bool isRenamed(Span definition) const
    {
        return definition.isValid() && definition == m_renaming.mentions.definition();
    }

    void followCommand(const Written &line);
    void followExpectation(const Expectation &expectation);
    void followThing(const Written &name, Expectation::Kind kind);
    void followExpression(const Written &expression);

    const Renaming &m_renaming;
    Sources m_sources;
    Diagnostics m_ignored{m_sources};
    Console m_console;
    edit::Replacements m_replacements;
};

edit::Replacements ScenarioRenamer::run()
{
    ExpectationReader reader(*m_renaming.before, m_ignored);
    for (const Written &line : scenarioLines(m_sources[0])) {
        if (!reader.isMeantAsOne(line))
            followCommand(line);
        else if (const std::optional<Expectation> expectation = reader.read(line))
            followExpectation(*expectation);
    }
    std::ranges::sort(m_replacements, {}, &edit::Replacement::span);
    m_replacements.erase(std::ranges::unique(m_replacements).begin(), m_replacements.end());
    return std::move(m_replacements);
}

void ScenarioRenamer::followCommand(const Written &line)
{
    const QStringList words = splitWords(line.value).value_or(QStringList());
    if (const Result<Command> command = parseCommand(before(), words);
        command && parseCommand(after(), words) != command) {
        // The only name in a walk is that of a zone, which the command no longer knows.
        const bool isWalk = std::holds_alternative<command::Walk>(*command);
        m_replacements.push_back({line.span, isWalk ? QStringLiteral("walk to ") + quoteWord(m_renaming.id)
                                                    : spellForScenario(after(), *command)});
    }
    // A hint changes nothing, and takes a search.
    if (line.value.compare(u"hint", Qt::CaseInsensitive) != 0)
        std::ignore = m_console.enter(line.value);
}

void ScenarioRenamer::followExpectation(const Expectation &expectation)
{
    using enum Expectation::Kind;
    const Written &argument = expectation.argument;
    if (expectation.kind == Has || expectation.kind == Sees)
        followThing(argument, expectation.kind);
    else if (expectation.kind == That)
        followExpression(argument);
    else if (expectation.kind == Location
             && isRenamed(m_renaming.before->names.locations.value(argument.value).span))
        m_replacements.push_back({argument.span, quoteWord(m_renaming.id)});
}

void ScenarioRenamer::followThing(const Written &name, Expectation::Kind kind)
{
    const QString prototype = name.value.section(u'#', 0, 0);
    if (isRenamed(m_renaming.before->names.prototypes.value(prototype).span)) {
        m_replacements.push_back({name.span, quoteWord(m_renaming.id + name.value.sliced(prototype.size()))});
        return;
    }
    const ThingId thing = thingMeant(before(), name.value, kind);
    if (!thing || answersTo(after(), thing, name.value))
        return;
    const auto spellings = spellingsOf(before(), thing);
    if (const auto *used = std::ranges::find(spellings, name.value.toStdString()); used != spellings.end()) {
        const std::string respelled = spellingsOf(after(), thing)[used - spellings.begin()];
        m_replacements.push_back({name.span, quoteWord(QString::fromStdString(respelled))});
    }
}

void ScenarioRenamer::followExpression(const Written &expression)
{
    const LoadedStory &story = *m_renaming.before;
    CrossReference found;
    Resolver resolver(story.story, story.names, m_sources, m_ignored, found);
    std::ignore = parseExpression(expression, {.location = m_console.game().state().location}, resolver);
    std::vector<Span> uses = m_renaming.mentions.quotedIn(m_sources, expression);
    for (const CrossReference::Reference &reference : found.references) {
        if (isRenamed(reference.definition))
            uses.push_back(reference.use);
    }
    for (const Span use : uses) {
        const int offset = expression.span.begin;
        if (const Result<QString> name =
                edit::nameInExpression(expression.value, use.begin - offset, use.end - offset, m_renaming.id))
            m_replacements.push_back({use, *name});
    }
}

} // namespace

edit::Replacements renameInScenario(const Renaming &renaming, const Source &scenario)
{
    if (scenario.fault() || !haveSameParts(renaming.before->story, renaming.after->story))
        return {};
    return ScenarioRenamer(renaming, scenario).run();
}

} // namespace latchkey

#include "construct2/objects/gamecharacter.h"

#include "construct2/events/formula.h"
#include "construct2/objects/settings.h"
#include "model/collection.h"

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

/// Pairs of a state and a rule, which is written only if the sheets use that state. `ajaxRequests` is a queue
/// of (tag, file) pairs, and `storageNews` one of (function, key) pairs.
constexpr auto rules = std::to_array<std::pair<QStringView, const char *>>({
    {u"pressed", R"(
        <block><when><on verb="pointerDown"/></when><do><set variable="game.pressed">1</set></do></block>
        <block><when><on verb="pointerUp"/></when><do><set variable="game.pressed">0</set></do></block>)"},
    {u"ajaxRequests", R"~(
        <block><when><require>time > 0</require><repeat>size(game.ajaxRequests) / 2</repeat></when>
            <do><set variable="game.ajaxTag">cell(game.ajaxRequests, 0)</set><set variable="game.ajaxFile">cell(game.ajaxRequests, 1)</set>
                <removeCells variable="game.ajaxRequests" at="0"/><removeCells variable="game.ajaxRequests" at="0"/>
                <set variable="game.ajaxData">contains(game.files, game.ajaxFile) ? cell(game.files, game.ajaxFile) : ''</set>
                <callFunction named="contains(game.files, game.ajaxFile) ? 'ajax.complete' : 'ajax.error'"/></do></block>)~"},
    {u"storageNews", R"(
        <block><when><require>time > 0</require><repeat>size(game.storageNews) / 2</repeat></when>
            <do><set variable="game.news">cell(game.storageNews, 0)</set><set variable="game.storageKey">cell(game.storageNews, 1)</set>
                <removeCells variable="game.storageNews" at="0"/><removeCells variable="game.storageNews" at="0"/>
                <callFunction named="game.news"/></do></block>)"},
    {u"saveNews", R"(
        <block><when><require>time > 0 and game.saveNews <> ''</require></when>
            <do><set variable="game.news">game.saveNews</set><set variable="game.saveNews">''</set><callFunction named="game.news"/></do></block>)"},
});

// `saveNews` names the trigger to fire after a save or a load. It is persistent because loading replaces all
// other states.
bool isPersistent(const QString &state)
{
    return state == u"storage" || state == u"saves" || state == u"saveNews";
}

std::optional<double> measureIn(const Project &project, const Layout &layout, QStringView name)
{
    constexpr double unbounded = 1e6;
    const QSizeF room =
        layout.isUnbounded ? QSizeF(unbounded, unbounded) : (layout.size - project.window).expandedTo({0, 0});
    const std::array<std::pair<QStringView, double>, 7> measures{
        {{u"windowWidth", project.window.width()},
         {u"windowHeight", project.window.height()},
         {u"layoutWidth", layout.size.width()},
         {u"layoutHeight", layout.size.height()},
         {u"leastScroll", layout.isUnbounded ? -unbounded : 0},
         {u"mostScrollX", room.width()},
         {u"mostScrollY", room.height()}}};
    const auto *found = std::ranges::find(measures, name, &std::pair<QStringView, double>::first);
    return found == measures.end() ? std::nullopt : std::optional(found->second);
}

Value initialValueOf(const Conversion &conversion, const QString &state)
{
    const Project &project = conversion.project;
    static const QStringList texts{u"ajaxData"_s, u"ajaxFile"_s, u"ajaxTag"_s,
                                   u"news"_s,     u"saveNews"_s, u"storageKey"_s};
    if (texts.contains(state))
        return std::string();
    if (state == u"ajaxRequests" || state == u"storageNews")
        return Value(Collection());

    Collection dictionary = Collection::dictionary();
    const auto add = [&](const QString &key, const Value &value) {
        std::ignore = dictionary.set(std::array{Value(key.toStdString())}, value);
    };
    if (state == u"files") {
        for (const auto &[name, text] : conversion.assets.texts().asKeyValueRange())
            add(name, text.toStdString());
    } else if (measureIn(project, project.layouts.front(), state)) {
        for (const Layout &layout : project.layouts)
            add(conversion.catalogue.idOf(&layout), measureIn(project, layout, state).value_or(0));
    } else if (state != u"keys" && !isPersistent(state)) {
        return state == u"nextUid" ? project.nextUid : (state == u"volume" ? 1 : 0);
    }
    return Value(std::move(dictionary));
}

} // namespace

QString measureOf(Conversion &conversion, QStringView name)
{
    const Project &project = conversion.project;
    const std::optional<double> first = measureIn(project, project.layouts.front(), name);
    if (!first)
        return {};
    const bool differs = conversion.gameStates.contains(name.toString())
                         || std::ranges::any_of(project.layouts, [&](const Layout &layout) {
                                return measureIn(project, layout, name) != first;
                            });
    if (!differs)
        return numberText(*first);
    conversion.gameStates.insert(name.toString());
    return u"float(cell(game.%1, location))"_s.arg(name);
}

Nodes gameRules(Conversion &conversion)
{
    Nodes blocks;
    for (const auto &[state, rule] : rules) {
        if (!conversion.gameStates.contains(state.toString()))
            continue;
        const QString pattern = QString::fromLatin1(rule);
        conversion.noteGameStates(pattern);
        append(blocks, expand(pattern, {}));
    }
    return blocks;
}

Nodes writeGameCharacter(const Conversion &conversion)
{
    Nodes states;
    for (const QString &id : conversion.gameStates | std::views::filter(std::not_fn(isPersistent)))
        states.push_back(stateElement({id, initialValueOf(conversion, id)}, true));
    if (states.empty())
        return {};
    return {element(Tag::Character, {{u"id", Catalogue::gameCharacter.toString()}, {u"visible", u"0"_s}},
                    std::move(states))};
}

Nodes writePersistentVariables(const Conversion &conversion)
{
    Nodes variables;
    for (const QString &id : conversion.gameStates | std::views::filter(isPersistent)) {
        variables.push_back(element(
            Tag::Variable, {{u"id", Catalogue::gameCharacter.toString() + u'.' + id},
                            {u"type", initialValueOf(conversion, id).isText() ? u"text"_s : u"dictionary"_s},
                            {u"persistent", u"1"_s}}));
    }
    return variables;
}

} // namespace latchkey::construct2

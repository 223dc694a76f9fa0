#include "construct2/objects/collections.h"

#include "construct2/events/formula.h"
#include "construct2/objects/settings.h"
#include "construct2/read/datum.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

/// A function of a collection. `body` is the XML that follows the trigger in its block, and `{object}` in it
/// is the collection.
struct Function
{
    QStringView name;
    const char *summary;
    const char *body;
};

// A function may call only those listed after it, so that one pass finds all that are needed.
const auto functions = std::to_array<Function>({
    {u"sort", "Sorts by the first cell of each column.", R"(
        <variable id="places" type="text"/>
        <block><when><for name="column" from="0" to="{object}.width - 1"/></when>
            <variable id="place" value="0"/>
            <block><when><repeat>{object}.width</repeat>
                    <require>call('{object}.precedes', call('{object}.at', loopindex), call('{object}.at', loopindex('column')), loopindex < loopindex('column'))</require></when>
                <do><set variable="place">place + 1</set></do></block>
            <block><do><set variable="places">places & place & ','</set></do></block></block>
        <block><do><callFunction>{object}.arrange<argument>places</argument></callFunction></do></block>)"},
    {u"precedes", "(a, b, ifEqual): Whether a is sorted before b.", R"(
        <do><return>str(argument(0)) = str(argument(1)) ? argument(2) : argument(0) = str(argument(0)) or argument(1) = str(argument(1)) ? str(argument(0)) < str(argument(1)) : argument(0) < argument(1)</return></do>)"},
    {u"reverse", "Reverses the columns.", R"(
        <variable id="places" type="text"/>
        <block><when><repeat>{object}.width</repeat></when>
            <do><set variable="places">places & {object}.width - 1 - loopindex & ','</set></do></block>
        <block><do><callFunction>{object}.arrange<argument>places</argument></callFunction></do></block>)"},
    {u"delete", "(x): Takes out a column.", R"(
        <block><when><require>argument(0) >= 0 and argument(0) < {object}.width</require></when>
            <variable id="places" type="text"/>
            <block><when><repeat>{object}.width</repeat></when>
                <do><set variable="places">places & (loopindex = floor(argument(0)) ? '' : loopindex - (loopindex > argument(0))) & ','</set></do></block>
            <block><do><callFunction>{object}.arrange<argument>places</argument></callFunction>
                <set variable="{object}.width">{object}.width - 1</set></do></block></block>)"},
    {u"insert", "(x, value): Puts in a column that is full of the value.", R"(
        <block><when><require>argument(0) >= 0 and floor(argument(0)) <= {object}.width</require></when>
            <block><when><require>argument(0) < {object}.width</require></when>
                <variable id="places" type="text"/>
                <block><when><repeat>{object}.width</repeat></when>
                    <do><set variable="places">places & loopindex + (loopindex >= floor(argument(0))) & ','</set></do></block>
                <block><do><callFunction>{object}.arrange<argument>places</argument></callFunction></do></block></block>
            <block><do><set variable="{object}.width">{object}.width + 1</set></do></block>
            <block><when><repeat>{object}.height * {object}.depth</repeat></when>
                <do><callFunction>{object}.set<argument>argument(0)</argument><argument>loopindex / {object}.depth</argument>
                    <argument>loopindex % {object}.depth</argument><argument>argument(1)</argument></callFunction></do></block></block>)"},
    {u"arrange", "(places): Moves each column to its place in the list. One without a place goes.", R"(
        <variable id="kept" type="text"/>
        <block><when><repeat>tokencount({object}.cells, '␞') - 1</repeat></when>
            <variable id="cell" type="text"/><variable id="place" type="text"/>
            <block><do><set variable="cell">tokenat({object}.cells, loopindex + 1, '␞')</set>
                <set variable="place">tokenat(argument(0), int(cell), ',')</set>
                <require>place <> ''</require>
                <set variable="kept">kept & '␞' & place & mid(cell, find(cell, ','), len(cell))</set></do></block></block>
        <block><do><set variable="{object}.cells">kept</set></do></block>)"},
    {u"resize", "(width, height, depth): Keeps the cells that still fit.", R"(
        <block><when><require>argument(0) < {object}.width or argument(1) < {object}.height or argument(2) < {object}.depth</require></when>
            <variable id="kept" type="text"/>
            <block><when><repeat>tokencount({object}.cells, '␞') - 1</repeat></when>
                <variable id="cell" type="text"/>
                <block><do><set variable="cell">tokenat({object}.cells, loopindex + 1, '␞')</set>
                    <require>int(cell) < argument(0) and int(tokenat(cell, 1, ',')) < argument(1) and int(tokenat(cell, 2, ',')) < argument(2)</require>
                    <set variable="kept">kept & '␞' & cell</set></do></block></block>
            <block><do><set variable="{object}.cells">kept</set></do></block></block>
        <block><do><set variable="{object}.width">max(0, float(argument(0)))</set><set variable="{object}.height">max(0, float(argument(1)))</set>
            <set variable="{object}.depth">max(0, float(argument(2)))</set></do></block>)"},
    {u"contains", "(value): Whether any cell holds it.", R"(
        <block><when><repeat>{object}.width * {object}.height * {object}.depth</repeat>
                <require>call('{object}.at', loopindex / {object}.height / {object}.depth, loopindex / {object}.depth % {object}.height, loopindex % {object}.depth) = argument(0)</require></when>
            <do><return>1</return><stopLoop/></do></block>)"},
    {u"indexOf", "(value, last): The first or the last column that begins with the value, or -1.", R"(
        <do><return>-1</return></do>
        <block><when><repeat>{object}.width</repeat><require>call('{object}.at', loopindex) = argument(0)</require></when>
            <do><return>loopindex</return><require>not argument(1)</require><stopLoop/></do></block>)"},
    {u"set", "(x, y, z, value): Fills a cell, if there is one.", R"(
        <block><when><require>argument(0) >= 0 and argument(0) < {object}.width and argument(1) >= 0 and argument(1) < {object}.height and argument(2) >= 0 and argument(2) < {object}.depth</require></when>
            <do><callFunction>{object}.put<argument>floor(argument(0)) & ',' & floor(argument(1)) & ',' & floor(argument(2))</argument>
                <argument>argument(3)</argument></callFunction></do></block>)"},
    {u"at", "(x, y, z): The value of a cell.", R"(
        <do><return>call('{object}.get', floor(argument(0)) & ',' & floor(argument(1)) & ',' & floor(argument(2)))</return></do>)"},
    {u"change", "(key, value): Gives a key another value, if it is there.", R"(
        <block><when><require>call('{object}.has', argument(0))</require></when>
            <do><callFunction>{object}.put<argument>argument(0)</argument><argument>argument(1)</argument></callFunction></do></block>)"},
    {u"has", "(key): Whether it is there.", R"(
        <do><return>tokencount({object}.cells, '␞' & argument(0) & '␟') > 1</return></do>)"},
    {u"keyAt", "(n): The nth key, from 1.", R"(
        <do><return>tokenat(tokenat({object}.cells, argument(0), '␞'), 0, '␟')</return></do>)"},
    {u"put", "(key, value): Gives a key a value. Without a value, the key goes.", R"(
        <variable id="head" type="text"/><variable id="rest" type="text"/>
        <block><do><set variable="head">'␞' & argument(0) & '␟'</set>
            <set variable="rest">tokenat({object}.cells, 1, head)</set>
            <set variable="{object}.cells">tokenat({object}.cells, 0, head) & (arguments() = 1 ? '' : head & (argument(1) = str(argument(1)) ? '"' : '') & str(argument(1))) & mid(rest, len(tokenat(rest, 0, '␞')), len(rest))</set></do></block>)"},
    {u"get", "(key): Its value, or 0.", R"(
        <variable id="value" type="text"/>
        <block><do><set variable="value">tokenat(tokenat({object}.cells, 1, '␞' & argument(0) & '␟'), 0, '␞')</set>
            <return>mid(value, 0, 1) = '"' ? mid(value, 1, len(value)) : float(value)</return></do></block>)"},
});

QString cellOf(const QString &key, const Value &value)
{
    return u"␞%1␟%2%3"_s.arg(key, value.isText() ? u"\""_s : QString(),
                             QString::fromStdString(value.toText()));
}

CollectionContent readArray(const Datum &size, const Datum &columns)
{
    CollectionContent content;
    for (int axis = 0; int &side : content.size)
        side = size[axis++].index(std::numeric_limits<int>::max());
    for (qsizetype x = 0; x < std::min<qsizetype>(columns.size(), content.size[0]); ++x) {
        const Datum column = columns[x];
        for (qsizetype y = 0; y < std::min<qsizetype>(column.size(), content.size[1]); ++y) {
            const Datum pile = column[y];
            for (qsizetype z = 0; z < std::min<qsizetype>(pile.size(), content.size[2]); ++z) {
                if (const Value value = pile[z].value(); value != Value())
                    content.cells += cellOf(u"%1,%2,%3"_s.arg(x).arg(y).arg(z), value);
            }
        }
    }
    return content;
}

auto usedCollections(const Conversion &conversion)
{
    return conversion.catalogue.collections()
           | std::views::filter([&conversion](int type) { return conversion.usedTypes.contains(type); });
}

Settings firstStates(const Conversion &conversion, int type)
{
    const Catalogue::Kind &kind = conversion.catalogue.kind(type);
    Settings states = variableStates(kind, *kind.model);
    if (conversion.project.types[type].plugin == u"Arr") {
        const Properties &size = kind.model->properties;
        states.insert(
            states.end(),
            {{u"width"_s, size.number(0)}, {u"height"_s, size.number(1)}, {u"depth"_s, size.number(2)}});
    }
    states.push_back({u"cells"_s, std::string()});
    return states;
}

Node resetRule(const QString &collection, const Settings &states)
{
    Node actions = element(Tag::Do);
    for (const auto &[state, value] : states) {
        const QString text = QString::fromStdString(value.toText());
        actions.children.push_back(textElement(Tag::Set, value.isText() ? Formula::ofText(text).text : text));
        setAttribute(actions.children.back(), u"variable", collection + u'.' + state);
    }
    return element(Tag::Block, {},
                   {element(Tag::When, {}, {element(Tag::On, {{u"verb", u"enter"_s}})}), std::move(actions)});
}

Node functionRule(const QString &collection, const Function &function)
{
    const QString pattern =
        uR"(<block><when><on verb="function" name="{object}.%1"/></when>%2</block>)"_s.arg(
            function.name, QString::fromUtf8(function.body));
    Node block = expand(pattern, [&](QStringView, bool) { return collection; }).front();
    block.commentsBefore += QString::fromLatin1(function.summary);
    return block;
}

} // namespace

std::optional<CollectionContent> readCollection(const QString &plugin, const QString &json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    if (!object[plugin == u"Arr" ? u"c2array"_s : u"c2dictionary"_s].toBool())
        return std::nullopt;
    try {
        if (plugin == u"Arr")
            return readArray(Datum(object[u"size"]), Datum(object[u"data"]));
    } catch (const Malformed &) {
        return std::nullopt;
    }
    CollectionContent content;
    const QJsonObject data = object[u"data"].toObject();
    for (auto entry = data.begin(); entry != data.end(); ++entry)
        content.cells += cellOf(Datum(entry.key()).text(), Datum(entry.value()).value());
    return content;
}

Nodes writeCollections(const Conversion &conversion)
{
    Nodes characters;
    for (const int type : usedCollections(conversion)) {
        Node &character = characters.emplace_back(element(
            Tag::Character, {{u"id", conversion.catalogue.kind(type).collection}, {u"visible", u"0"_s}}));
        for (const Setting &state : firstStates(conversion, type))
            character.children.push_back(stateElement(state, true));
    }
    return characters;
}

Nodes collectionRules(const Conversion &conversion)
{
    Nodes rules;
    for (const int type : usedCollections(conversion)) {
        const QString &collection = conversion.catalogue.kind(type).collection;
        if (!conversion.project.types[type].isGlobal)
            rules.push_back(resetRule(collection, firstStates(conversion, type)));
        std::set<QString> called = conversion.functions.value(type);
        for (const Function &function : functions) {
            if (!called.contains(function.name.toString()))
                continue;
            called.merge(functionsCalledBy(QString::fromUtf8(function.body)));
            rules.push_back(functionRule(collection, function));
        }
    }
    return rules;
}

std::set<QString> functionsCalledBy(QStringView pattern)
{
    static const QRegularExpression call(uR"((?:call\('|<callFunction>)\{object\}\.(\w+))"_s);
    std::set<QString> names;
    for (const QRegularExpressionMatch &match : call.globalMatch(pattern.toString()))
        names.insert(match.captured(1));
    return names;
}

} // namespace latchkey::construct2

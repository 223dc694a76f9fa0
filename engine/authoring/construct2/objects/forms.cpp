#include "construct2/objects/forms.h"

#include "model/collection.h"

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

/// Eight items and the choice for the next page fit the keys 1 to 9.
constexpr int itemsPerPage = 8;

/// A function call picks no instance, so the state `changed` tells the trigger which control has changed.
QString changeTrigger(const Conversion &conversion)
{
    return uR"(<set variable="self.changed">1</set>%1<set variable="self.changed">0</set>)"_s.arg(
        conversion.triggerCall(u"form.changed"_s));
}

QString textBoxScript(const QString &onChange)
{
    return uR"(<require>not self.readOnly</require>
        <ask text="${self.placeholder}" variable="self.text" value="${self.text}"><answer>%1</answer></ask>)"_s
        .arg(onChange);
}

QString listScript(const QString &onChange)
{
    QString choices;
    for (int row = 0; row < itemsPerPage; ++row) {
        choices +=
            uR"~(<choice text="${cell(self.items, self.page + %1)}" if="self.page + %1 < size(self.items)" then="end">
            <require>self.selected <> self.page + %1</require><set variable="self.selected">self.page + %1</set>%2</choice>)~"_s
                .arg(QString::number(row), onChange);
    }
    return uR"(<set variable="self.page">0</set><choices>%1<choice text="…" if="size(self.items) > %2">
        <set variable="self.page">self.page + %2 < size(self.items) ? self.page + %2 : 0</set></choice></choices>)"_s
        .arg(choices, QString::number(itemsPerPage));
}

} // namespace

Settings formStates(const QString &plugin, const Properties &given)
{
    if (plugin == u"TextBox") {
        return {{u"active"_s, given.number(4)},
                {u"placeholder"_s, given.text(1).toStdString()},
                {u"readOnly"_s, given.number(5)},
                {u"changed"_s}};
    }
    if (plugin != u"List")
        return {};
    Collection items;
    for (const QString &item : given.text(0).isEmpty() ? QStringList() : given.text(0).split(u';'))
        std::ignore = items.insert(Axis::X, items.size(Axis::X), item.toStdString());
    // A list that drops down always has a selection, unless it is empty.
    const bool drops = given.number(4) != 0;
    const double selected = drops && !items.cells().empty() ? 0 : -1;
    return {{u"active"_s, given.number(3)},
            {u"items"_s, Value(std::move(items))},
            {u"selected"_s, selected},
            {u"drops"_s, Value::truth(drops)},
            {u"page"_s},
            {u"changed"_s}};
}

Nodes formMethods(const Conversion &conversion, const QString &plugin)
{
    if (plugin != u"TextBox" && plugin != u"List")
        return {};
    const QString onChange = changeTrigger(conversion);
    // The braces here belong to `${...}` insertions and are not placeholders, so the filler puts them back.
    return expand(uR"(<methods><script id="click">%1</script></methods>)"_s.arg(
                      plugin == u"List" ? listScript(onChange) : textBoxScript(onChange)),
                  [](QStringView inner, bool) { return u"{%1}"_s.arg(inner); });
}

QString listCaption()
{
    return u"${self.selected >= 0 ? cell(self.items, self.selected) : ''} ▾"_s;
}

} // namespace latchkey::construct2

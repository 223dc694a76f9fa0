#include "construct2/objects/keyboard.h"

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

constexpr const char *heldRule = R"(
    <block><when><on verb="keyPress" name="{name}"/></when><do><setCell variable="game.keys" at="'{name}'">1</setCell></do></block>
    <block><when><on verb="keyRelease" name="{name}"/></when><do><removeCells variable="game.keys" at="'{name}'"/></do></block>)";

constexpr const char *lastKeyRule = R"(
    <block><when><on verb="keyPress" name="{name}"/></when><do><set variable="game.lastKey">{code}</set></do></block>)";

bool isLetterOrDigit(int code)
{
    return (code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z');
}

} // namespace

QString keyNameOf(int code)
{
    constexpr int firstOfKeypad = 96;
    static const QHash<int, QStringView> others{
        {8, u"backspace"}, {13, u"enter"},  {16, u"shift"},    {17, u"control"}, {27, u"escape"},
        {32, u"space"},    {33, u"pageup"}, {34, u"pagedown"}, {35, u"end"},     {36, u"home"},
        {37, u"left"},     {38, u"up"},     {39, u"right"},    {40, u"down"},    {46, u"delete"},
        {106, u"*"},       {107, u"+"},     {109, u"-"},       {110, u"."},      {111, u"/"},
        {186, u";"},       {187, u"="},     {188, u","},       {189, u"-"},      {190, u"."},
        {191, u"/"},       {219, u"["},     {221, u"]"}};
    if (code >= firstOfKeypad && code < firstOfKeypad + 10)
        return QString::number(code - firstOfKeypad);
    return isLetterOrDigit(code) ? QString(QChar(code).toLower()) : others.value(code).toString();
}

// A game that reads the last key probably lets the player type, so all letters and digits are tracked for it.
Nodes keyboardRules(const Conversion &conversion)
{
    const bool asksForLast = conversion.gameStates.contains(u"lastKey"_s);
    Nodes rules;
    for (int code = 0; code < keyCodes; ++code) {
        const Filler filler = [code](QStringView placeholder, bool) {
            return placeholder == u"code" ? QString::number(code) : keyNameOf(code);
        };
        const bool isHeld = conversion.heldKeys.contains(code);
        if (isHeld)
            append(rules, expand(QString::fromLatin1(heldRule), filler));
        if (asksForLast && (isHeld || conversion.keys.contains(code) || isLetterOrDigit(code) || code == ' '))
            append(rules, expand(QString::fromLatin1(lastKeyRule), filler));
    }
    return rules;
}

} // namespace latchkey::construct2

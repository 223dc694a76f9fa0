#include "largepuzzle.h"

#include <QStringList>

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

class Hall
{
public:
    void declare(const QString &lines) { m_declarations += lines + u'\n'; }

    /// \a event runs for \a verb, if that is given.
    void add(const QString &kind, const QString &id, const QString &attributes, const QString &verb = {},
             const QString &event = {})
    {
        m_contents += u"%1 %2 { x %3 y %4 width 9 height 9 %5 %6 }\n"_s.arg(
            kind, id, QString::number(m_things % 50 * 10), QString::number(m_things / 50 * 10), attributes,
            verb.isEmpty() ? QString() : u"event%1 on_%2"_s.arg(verb, id));
        m_contents += verb.isEmpty() ? QString() : u"event on_%1 {\n%2\n}\n"_s.arg(id, event);
        ++m_things;
    }
    void addButton(const QString &id, const QString &event, const QString &attributes = {})
    {
        add(u"hitbox"_s, id, attributes, u"Click"_s, event);
    }

    QByteArray withExit(const QStringList &needs, const QString &attributes = {})
    {
        addButton(u"exit"_s, u"require \"%1\"\nendGame"_s.arg(needs.join(u" and ")));
        return u"%1location hall {\n%2\n%3}\n"_s.arg(m_declarations, attributes, m_contents).toUtf8();
    }

private:
    QString m_declarations;
    QString m_contents;
    int m_things = 0;
};

QString when(const QString &test, const QString &action)
{
    return u"block { when { require \"%1\" } do { %2 } }\n"_s.arg(test, action);
}

} // namespace

QByteArray firesPuzzle(int count, int water)
{
    Hall hall;
    hall.declare(u"variable full 0\nvariable water %1"_s.arg(water));
    hall.addButton(u"well"_s, u"require \"water > 0 and not full\"\nset water \"water - 1\"\nset full 1"_s);
    QStringList needs;
    for (int at = 0; at < count; ++at) {
        hall.addButton(u"fire%1"_s.arg(at), u"require full\nset full 0\nremoveHitBox fire%1"_s.arg(at));
        needs += u"fire%1.removed"_s.arg(at);
    }
    return hall.withExit(needs);
}

QByteArray coinsPuzzle(int count, bool drain)
{
    Hall hall;
    hall.declare(u"object coin { }"_s);
    QStringList needs;
    for (int at = 0; at < count; ++at) {
        hall.add(u"worlditem"_s, u"coin%1"_s.arg(at), u"prototype coin take 1"_s);
        hall.add(u"worlditem"_s, u"ware%1"_s.arg(at), u"take 1"_s, u"PickUp"_s,
                 u"require \"has('coin')\"\nremoveInventoryItem coin"_s);
        needs += u"has('ware%1')"_s.arg(at);
    }
    if (drain)
        hall.add(u"hitbox"_s, u"drain"_s, {}, u"UseWith"_s,
                 u"requireInventoryItemUseWith coin\nremoveInventoryItem coin"_s);
    return hall.withExit(needs);
}

QByteArray keypadsPuzzle(int count)
{
    Hall hall;
    QStringList needs;
    for (int pad = 0; pad < count; ++pad) {
        hall.declare(u"variable typed%1 0\nvariable open%1 0"_s.arg(pad));
        for (int digit = 0; digit < 10; ++digit) {
            hall.addButton(u"key%1_%2"_s.arg(pad).arg(digit),
                           u"set typed%1 \"typed%1 * 10 + %2\"\n"_s.arg(pad).arg(digit)
                               + when(u"typed%1 = %2"_s.arg(pad).arg(1000 + pad * 7919 % 9000),
                                      u"set open%1 1"_s.arg(pad))
                               + when(u"typed%1 >= 1000"_s.arg(pad), u"set typed%1 0"_s.arg(pad)));
        }
        needs += u"open%1"_s.arg(pad);
    }
    return hall.withExit(needs);
}

QByteArray randomCodePuzzle(int digits)
{
    const QString least = u'1' + QString(digits - 1, u'0');
    Hall hall;
    hall.declare(u"variable code 0\nvariable typed 0\nvariable opened 0\nsheet rules {\n%1}"_s.arg(
        when(u"code = 0"_s, u"set code \"floor(random(%1, %2))\""_s.arg(least, least + u'0'))));
    for (int digit = 0; digit < 10; ++digit) {
        hall.addButton(u"key%1"_s.arg(digit), u"set typed \"typed * 10 + %1\"\n"_s.arg(digit)
                                                  + when(u"typed = code"_s, u"set opened 1"_s)
                                                  + when(u"typed >= "_s + least, u"set typed 0"_s));
    }
    return hall.withExit({u"opened"_s}, u"sheet rules"_s);
}

QByteArray hanoiPuzzle(int discs)
{
    Hall hall;
    QStringList needs;
    for (int disc = 0; disc < discs; ++disc) {
        hall.declare(u"variable disc%1 0"_s.arg(disc));
        for (int peg = 0; peg < 3; ++peg) {
            QString event;
            for (int smaller = 0; smaller < disc; ++smaller)
                event += u"require \"disc%1 <> disc%2 and disc%1 <> %3\"\n"_s.arg(smaller).arg(disc).arg(peg);
            hall.addButton(u"move%1_%2"_s.arg(disc).arg(peg), event + u"set disc%1 %2"_s.arg(disc).arg(peg));
        }
        needs += u"disc%1 = 2"_s.arg(disc);
    }
    return hall.withExit(needs);
}

QByteArray lightsPuzzle(int side)
{
    const auto touches = [side](int one, int other) {
        return std::abs(one % side - other % side) + std::abs(one / side - other / side) <= 1;
    };
    Hall hall;
    QStringList needs;
    for (int lamp = 0; lamp < side * side; ++lamp) {
        QString event;
        bool isOn = false;
        for (int other = 0; other < side * side; ++other) {
            event += touches(lamp, other) ? u"toggleHitBoxActive lamp%1\n"_s.arg(other) : QString();
            isOn ^= other % side == other / side && touches(lamp, other);
        }
        hall.addButton(u"lamp%1"_s.arg(lamp), event, u"active %1"_s.arg(isOn ? 1 : 0));
        needs += u"not lamp%1.active"_s.arg(lamp);
    }
    return hall.withExit(needs);
}

} // namespace latchkey::test

#include "puzzlestory.h"

#include "dice.h"

#include <QStringList>

#include <array>

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

/// In the texts of a puzzle, `#` stands for its number, which keeps its names apart from the others'.
class Author : Dice
{
public:
    explicit Author(std::uint64_t seed)
        : Dice(seed)
        , m_rooms(1 + below(3))
    {}

    QString write()
    {
        static constexpr std::array puzzles{&Author::coins, &Author::fires,  &Author::dials,
                                            &Author::lamps, &Author::keypad, &Author::gate,
                                            &Author::guard, &Author::days,   &Author::dice,
                                            &Author::shop,  &Author::tiles,  &Author::riddles};
        QStringList needs;
        for (const int count = 2 + below(2); m_puzzle < count; ++m_puzzle) {
            m_room = below(m_rooms.size());
            needs += own((this->*puzzles.at(below(puzzles.size())))());
        }
        for (m_room = 0; m_room < m_rooms.size(); ++m_room) {
            const QString lock = chance(3) ? require(needs[below(needs.size())]) : QString();
            if (m_room + 1 < m_rooms.size())
                hitbox(u"on%1"_s.arg(m_room), u"Click"_s, lock + u"<goto>r%1</goto>"_s.arg(m_room + 1));
            if (m_room > 0 && !chance(8))
                hitbox(u"back%1"_s.arg(m_room), u"Click"_s, u"<goto>r%1</goto>"_s.arg(m_room - 1));
        }
        m_room = below(m_rooms.size());
        hitbox(u"exit"_s, u"Click"_s,
               require(u'(' + needs.join(chance(6) ? u") or (" : u") and (") + u')') + u"<endGame/>"_s);

        QString locations;
        QString sheets;
        for (int number = 0; const Room &room : m_rooms) {
            sheets += room.sheet.isEmpty()
                          ? QString()
                          : u"<sheet id='s%1'>%2</sheet>\n"_s.arg(QString::number(number), room.sheet);
            locations +=
                u"<location id='r%1' %2>\n<hitboxes>%3</hitboxes>\n<worlditems>%4</worlditems></location>\n"_s
                    .arg(QString::number(number),
                         room.sheet.isEmpty() ? QString() : u"sheet='s%1'"_s.arg(number), room.hitboxes,
                         room.items);
            ++number;
        }
        return u"<story><variables><variable id='money' "
               u"value='0'/>%1</variables>\n<prototypes>%2</prototypes><sheets>%3</sheets>"
               "<locations>%4</locations>\n<events>%5</events></story>"_s.arg(m_variables, m_prototypes,
                                                                              sheets, locations, m_events);
    }

private:
    struct Room
    {
        QString hitboxes;
        QString items;
        QString sheet;
        int cells = 0;
    };

    [[nodiscard]] QString own(QString text) const { return text.replace(u'#', QString::number(m_puzzle)); }

    static QString require(const QString &test)
    {
        return u"<require>%1</require>"_s.arg(test.toHtmlEscaped());
    }
    static QString set(const QString &name, const QString &value)
    {
        return u"<set variable='%1'>%2</set>"_s.arg(name, value.toHtmlEscaped());
    }
    static QString when(const QString &conditions, const QString &actions)
    {
        return u"<block><when>%1</when><do>%2</do></block>"_s.arg(conditions, actions);
    }
    static QString with(const QString &item)
    {
        return u"<requireInventoryItemUseWith>%1</requireInventoryItemUseWith>"_s.arg(item);
    }
    static QString lose(const QString &item)
    {
        return u"<removeInventoryItem>%1</removeInventoryItem>"_s.arg(item);
    }

    void variable(const QString &name, const QString &value = u"0"_s)
    {
        m_variables += own(u"<variable id='%1' type='%2' value='%3'/>"_s.arg(
            name, value.isEmpty() ? u"text" : u"number", value));
    }

    QString attributes(const QString &id, const QString &verb, const QString &body)
    {
        m_events += verb.isEmpty() ? QString() : own(u"<event id='%1Event'>%2</event>\n"_s.arg(id, body));
        const int cell = m_rooms[m_room].cells++;
        return own(u"id='%1' x='%2' y='%3' width='40' height='40' %4"_s.arg(
            id, QString::number(cell % 10 * 50), QString::number(cell / 10 * 50),
            verb.isEmpty() ? QString() : u"event%1='%2Event'"_s.arg(verb, id)));
    }
    void hitbox(const QString &id, const QString &verb, const QString &body)
    {
        m_rooms[m_room].hitboxes += u"<hitbox %1/>"_s.arg(attributes(id, verb, body));
    }
    void item(const QString &id, const QString &more = {}, const QString &verb = {}, const QString &body = {})
    {
        m_rooms[m_room].items += u"<worlditem take='1' %1 %2/>"_s.arg(attributes(id, verb, body), own(more));
    }
    void wander() { m_room = chance(3) ? below(m_rooms.size()) : m_room; }

    // Each of these returns what holds once the puzzle is solved.

    QString coins()
    {
        m_prototypes += own(u"<object id='coin#'><states><state id='worth' value='1'/></states></object>"_s);
        for (int coin = 0; coin < 3; ++coin, wander())
            item(u"coin#_%1"_s.arg(coin), u"prototype='coin#'"_s);
        item(u"bun#"_s, {}, u"PickUp"_s, require(u"has('coin#')"_s) + lose(u"coin#"_s));
        hitbox(u"slot#"_s, u"UseWith"_s,
               with(u"coin#"_s)
                   + any({lose(u"coin#"_s), u"<destroy>used</destroy>"_s,
                          require(u"count('coin#') > 1"_s) + lose(u"coin#"_s) + lose(u"coin#"_s)})
                   + set(u"money"_s, u"money + 1"_s));
        return u"has('bun#') and "_s + any({u"money > 0"_s, u"count('coin#') >= 1"_s, u"has('coin#_1')"_s});
    }

    QString fires()
    {
        variable(u"full#"_s);
        variable(u"water#"_s, any({u"1"_s, u"2"_s, u"3"_s}));
        hitbox(u"well#"_s, u"Use"_s,
               require(u"water# > 0"_s) + (chance(4) ? QString() : require(u"not full#"_s))
                   + set(u"water#"_s, u"water# - 1"_s) + set(u"full#"_s, u"1"_s));
        for (const QString &fire : {u"fire#a"_s, u"fire#b"_s}) {
            wander();
            hitbox(fire, u"Use"_s,
                   require(u"full#"_s) + set(u"full#"_s, u"0"_s)
                       + u"<removeHitBox>%1</removeHitBox>"_s.arg(fire));
        }
        return u"fire#a.removed and fire#b.removed"_s;
    }

    QString dials()
    {
        for (const QString &dial : {u"dial#a"_s, u"dial#b"_s}) {
            variable(dial);
            hitbox(u"turn_"_s + dial, u"Click"_s,
                   set(dial, u"(%1 + %2) % %3"_s.arg(dial).arg(1 + below(2)).arg(3 + below(2))));
        }
        return any({u"dial#a = 2 and dial#b = 1"_s, u"dial#a + dial#b = 3"_s, u"dial#a = 1 or dial#b = 1"_s});
    }

    QString lamps()
    {
        variable(u"lit#"_s);
        const QString check = when(require(u"lamp#0.active and not lamp#1.active and not lamp#2.active"_s),
                                   set(u"lit#"_s, u"1"_s))
                              + (chance(3) ? when(u"<else/>"_s, set(u"lit#"_s, u"0"_s)) : QString());
        for (int lamp = 0; lamp < 3; ++lamp) {
            const auto toggle = [](int which) {
                return u"<toggleHitBoxActive>lamp#%1</toggleHitBoxActive>"_s.arg(which);
            };
            hitbox(u"lamp#%1"_s.arg(lamp), u"Click"_s,
                   toggle(lamp) + (chance(3) ? QString() : toggle((lamp + 1) % 3)) + check);
        }
        return u"lit#"_s;
    }

    QString keypad()
    {
        const bool isText = chance(2);
        variable(u"typed#"_s, isText ? QString() : u"0"_s);
        variable(u"code#"_s, isText ? QString() : u"0"_s);
        variable(u"open#"_s);
        const QString draw =
            set(u"code#"_s, isText ? u"'2' & choose('1', '2', '3')"_s : u"floor(random(4, 7))"_s);
        const QString unset = require(isText ? u"code# = ''"_s : u"code# = 0"_s);
        if (chance(2))
            m_rooms[m_room].sheet += own(when(unset, draw));
        else
            hitbox(u"reset#"_s, u"Use"_s, (chance(3) ? QString() : unset) + draw);
        for (const QString &digit : {u"1"_s, u"2"_s}) {
            hitbox(u"key#_"_s + digit, u"Click"_s,
                   set(u"typed#"_s, isText ? u"typed# & '%1'"_s.arg(digit) : u"typed# * 3 + "_s + digit)
                       + when(require(u"typed# = code#"_s), set(u"open#"_s, u"1"_s))
                       + when(require(isText ? u"len(typed#) >= 2"_s : u"typed# >= 3"_s),
                              set(u"typed#"_s, isText ? u"''"_s : u"0"_s)));
        }
        return u"open#"_s;
    }

    QString gate()
    {
        variable(u"gate#"_s);
        variable(u"idol#"_s);
        hitbox(u"lever#"_s, u"Click"_s,
               any({require(u"not gate#"_s), require(u"not gate#"_s),
                    u"<removeHitBox>lever#</removeHitBox>"_s, QString()})
                   + set(u"gate#"_s, u"1"_s) + u"<wait>%1</wait>"_s.arg(1 + below(3))
                   + set(u"gate#"_s, u"0"_s));
        wander();
        hitbox(u"niche#"_s, u"Click"_s, require(u"gate#"_s) + set(u"idol#"_s, u"1"_s));
        return any({u"idol#"_s, u"idol# and not gate#"_s, u"gate#"_s});
    }

    QString guard()
    {
        variable(u"away#"_s);
        variable(u"picked#"_s);
        m_rooms[m_room].sheet +=
            own(when(u"<every>%1</every>"_s.arg(1 + below(3)), set(u"away#"_s, u"1 - away#"_s)));
        item(u"pick#"_s);
        wander();
        hitbox(u"lock#"_s, u"UseWith"_s,
               with(u"pick#"_s) + when(require(u"away#"_s), set(u"picked#"_s, u"1"_s))
                   + when(u"<else/>"_s, chance(3) ? lose(u"pick#"_s) : u"<print>Halt!</print>"_s));
        return u"picked#"_s;
    }

    QString days()
    {
        variable(u"day#"_s);
        hitbox(u"bed#"_s, u"Click"_s,
               (chance(3) ? QString() : require(u"day# < 7"_s))
                   + set(u"day#"_s, u"day# + %1"_s.arg(1 + below(2))));
        item(u"ticket#"_s, {}, u"PickUp"_s, require(u"day# % 3 = 1"_s));
        return u"has('ticket#') and "_s + any({u"day# >= 4"_s, u"day# = 4"_s, u"day# % 2 = 0"_s});
    }

    QString dice()
    {
        variable(u"roll#"_s);
        variable(u"lucky#"_s);
        hitbox(u"dice#"_s, u"Use"_s,
               (chance(4) ? u"<removeHitBox>dice#</removeHitBox>"_s : QString())
                   + set(u"roll#"_s, any({u"random(6)"_s, u"ceil(random(6))"_s, u"choose(1, 3, 5)"_s,
                                          u"floor(random(1) * 6)"_s}))
                   + when(require(u"roll# > 4"_s), set(u"lucky#"_s, u"1"_s))
                   + (chance(4) ? when(require(u"roll# <= 1"_s), set(u"money"_s, u"0"_s)) : QString()));
        return any({u"lucky#"_s, u"roll# > 2"_s});
    }

    QString shop()
    {
        for (const QString &purse : {u"purse#a"_s, u"purse#b"_s})
            hitbox(purse, u"Click"_s,
                   set(u"money"_s, u"money + %1"_s.arg(1 + below(2)))
                       + u"<removeHitBox>%1</removeHitBox>"_s.arg(purse));
        wander();
        for (const QString &ware : {u"ware#"_s, u"sweets#"_s}) {
            const QString price = QString::number(1 + below(2));
            item(ware, {}, u"PickUp"_s,
                 require(u"money >= "_s + price) + set(u"money"_s, u"money - "_s + price));
        }
        return u"has('ware#')"_s;
    }

    QString tiles()
    {
        const int row = 300 + 50 * m_puzzle;
        variable(u"gap#"_s, u"100"_s);
        variable(u"old#"_s);
        m_events += own(u"<event id='slide#'>%1%2<move x='gap#'>self</move>%3</event>\n"_s.arg(
            require(any({u"abs(self.x - gap#) = 50"_s, u"self.x <> gap#"_s})), set(u"old#"_s, u"self.x"_s),
            set(u"gap#"_s, u"old#"_s)));
        for (int tile = 0; tile < 2; ++tile) {
            m_rooms[m_room].hitboxes +=
                own(u"<hitbox id='tile#_%1' x='%2' y='%3' width='40' height='40' eventClick='slide#'/>"_s
                        .arg(tile)
                        .arg(50 * tile)
                        .arg(row));
        }
        return any({u"tile#_0.x = 50 and tile#_1.x = 100"_s, u"tile#_0.x > tile#_1.x"_s});
    }

    QString riddles()
    {
        variable(u"knows#"_s);
        variable(u"score#"_s);
        hitbox(u"pirate#"_s, u"Talk"_s,
               u"<choices><choice text='Again' once='%1'>%2</choice><choice text='Answer' "
               u"if='knows#'>%3</choice>"
               "<choice text='Bye' then='end'/></choices>"_s.arg(
                   chance(4) ? u"1" : u"0", when(require(u"random(3) < 1"_s), set(u"knows#"_s, u"1"_s)),
                   set(u"score#"_s, u"1 - score#"_s)));
        return u"score#"_s;
    }

    QList<Room> m_rooms;
    int m_room = 0;
    int m_puzzle = 0;
    QString m_variables;
    QString m_prototypes;
    QString m_events;
};

} // namespace

QByteArray randomPuzzleStory(std::uint64_t seed)
{
    return Author(seed).write().toUtf8();
}

} // namespace latchkey::test

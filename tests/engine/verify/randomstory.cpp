#include "randomstory.h"

#include "dice.h"
#include "support/stories.h"

#include <QRect>
#include <QStringList>

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

/// Every edge lies on this grid. A thing is two squares wide and high, and has a cell of four by four to
/// itself.
constexpr int square = 20;

const std::map<std::string, QSize> &pictureSizes()
{
    static const std::map<std::string, QSize> sizes{
        {"box.svg", {40, 40}}, {"half.svg", {20, 40}}, {"blank.svg", {40, 40}}, {"small.svg", {240, 600}}};
    return sizes;
}

/// Nothing if the thing's picture is missing.
std::optional<QRect> boxOf(const World &world, ThingId thing)
{
    const auto number = [&](PropertyId property) { return static_cast<int>(world.number(thing, property)); };
    const QPoint corner(number(Property::x), number(Property::y));
    if (world.definition(thing).kind == ThingKind::Hitbox)
        return QRect(corner, QSize(number(Property::width), number(Property::height)));
    const std::string picture = world.property(thing, Property::picture).toText();
    if (!pictureSizes().contains(picture))
        return std::nullopt;
    return picture == "blank.svg" ? QRect() : QRect(corner, pictureSizes().at(picture));
}

class Author : Dice
{
public:
    explicit Author(std::uint64_t seed)
        : Dice(seed)
        , m_isClassic(isClassic(seed))
        , m_rooms(2 + below(3))
    {}

    QString write()
    {
        for (int room = 0; room < m_rooms.size(); ++room)
            addHitbox(room, u"post"_s, u"active='%1'"_s.arg(below(2)));
        for (int items = 1 + below(2); items > 0; --items)
            addItem(below(m_rooms.size()));
        for (int room = 1; room < m_rooms.size(); ++room)
            join(below(room), room);
        const QString ending = conditions(below(3)) + (chance(8) ? go(0) : u"<endGame>Done.</endGame>"_s);
        addHitbox(chance(3) ? below(m_rooms.size()) : m_rooms.size() - 1, u"exit"_s, {}, u"Click"_s, ending);
        for (int extras = below(4); extras > 0; --extras)
            addExtra();
        for (int covers = m_hasCovers ? 1 + below(2) : 0; covers > 0; --covers)
            addCover();
        if (m_hasLosses)
            addHitbox(below(m_rooms.size()), fresh(u"pit"_s), {}, u"Click"_s,
                      conditions(below(2)) + otherEnding());

        const QString sheets = m_hasSheets ? writeSheets() : QString();
        const QString prototypes = m_hasPrototypes ? writePrototypes() : QString();
        QString locations;
        for (int index = 0; index < m_rooms.size(); ++index) {
            const Room &room = m_rooms[index];
            locations +=
                u"<location id='r%1' %2%3>\n<hitboxes>%4</hitboxes>\n<worlditems>%5</worlditems>%6%7</location>\n"_s
                    .arg(QString::number(index),
                         m_hasSheets ? any({"sheet='main' ", "sheet='main' ", "sheet='side' ", ""})
                                     : QString(),
                         (!m_isClassic && chance(8) ? event(u"Enter"_s, actions(1)) : QString())
                             + (m_hasLiveFeatures && chance(6) ? u" fresh='1'"_s : QString()),
                         room.hitboxes, room.items,
                         m_hasScenery && index == 0 ? u"<labels><label id='sign'>0</label></labels>"_s
                                                    : QString(),
                         m_hasLiveFeatures && chance(2)
                             ? u"<layers><layer id='low'/><layer id='high'/></layers>"_s
                             : QString());
        }
        return u"<story><variables><variable id='n' value='0'/><variable id='m' value='1'/>"
               "<variable id='t' type='text' value=''/></variables>\n%1%2<locations>%3</locations>\n<events>%4</events></story>"_s
                   .arg(prototypes, sheets, locations, m_events);
    }

private:
    struct Room
    {
        QString hitboxes;
        QString items;
        int cells = 0;
    };

    struct Name
    {
        int room = 0;
        QString id;
        QPoint corner;
    };

    bool has(int oneIn) { return !m_isClassic && chance(oneIn); }
    using Dice::any;
    Name any(const QList<Name> &names) { return names[below(names.size())]; }
    QString any(std::initializer_list<const char *> options)
    {
        return QString::fromLatin1(options.begin()[below(options.size())]);
    }
    QString fresh(const QString &stem) { return stem + QString::number(m_names++); }

    static QString on(const QString &action, const Name &thing, const QString &attributes = {})
    {
        return u"<%1 location='r%2' %3>%4</%1>"_s.arg(action, QString::number(thing.room), attributes,
                                                      thing.id);
    }
    static QString plain(const QString &element, const QString &text)
    {
        return u"<%1>%2</%1>"_s.arg(element, text);
    }
    static QString go(int room) { return u"<goto>r%1</goto>"_s.arg(room); }

    QString event(const QString &verb, const QString &body)
    {
        const QString id = fresh(u"e"_s);
        m_events += plain(id, body) + u'\n';
        m_eventIds += id;
        return u" event%1='%2' "_s.arg(verb, id);
    }

    QPoint freeCell(int room)
    {
        constexpr int columns = 9;
        const int cell = m_rooms[room].cells++;
        return QPoint(cell % columns, 1 + cell / columns) * 4 * square;
    }

    static QString at(QPoint corner) { return u" x='%1' y='%2' "_s.arg(corner.x()).arg(corner.y()); }

    QString otherEnding()
    {
        if (m_hasLosses)
            return u"<endGame lost='1'>Dead.</endGame>"_s;
        return has(3) ? u"<endGame>Gone.</endGame>"_s : u"<endGame>Done.</endGame>"_s;
    }

    Name addHitbox(int room, const QString &id, const QString &attributes, const QString &verb = {},
                   const QString &body = {})
    {
        const QPoint corner = freeCell(room);
        const bool follows = m_hasLiveFeatures && id.back().isDigit() && chance(12);
        m_rooms[room].hitboxes += u"<hitbox id='%1' width='40' height='40' %2%3/>"_s.arg(
            id, at(corner) + attributes + (follows ? u" follows='1'"_s : QString()),
            verb.isEmpty() ? QString() : event(verb, body));
        return m_hitboxes.emplaceBack(Name{room, id, corner});
    }

    Name addItem(int room, const QString &attributes = {})
    {
        const bool isTwin =
            !m_items.isEmpty() && m_items.last().room != room && m_items.size() == 1 && chance(3);
        const QString id = isTwin ? m_items.last().id : fresh(u"item"_s);
        const QPoint corner = freeCell(room);
        m_rooms[room].items += u"<worlditem id='%1' take='1' %2 picture='box.svg' %3/>"_s.arg(
            id, attributes + at(corner), m_hasPrototypes && chance(2) ? u" prototype='coin'"_s : QString());
        return m_items.emplaceBack(Name{room, id, corner});
    }

    /// Something over a thing, and mostly a way to get it off, or on.
    void addCover()
    {
        const Name hidden = chance(2) ? any(m_items) : any(m_hitboxes);
        const Name cover{hidden.room, fresh(u"cover"_s), hidden.corner};
        const auto add = [&](const Name &item, const QString &picture, const QString &attributes) {
            m_rooms[item.room].items +=
                u"<worlditem id='%1' picture='%2' %3/>"_s.arg(item.id, picture, at(item.corner) + attributes);
            m_items += item;
        };
        const auto addSwitch = [&](const QString &deed) {
            addHitbox(chance(2) ? cover.room : below(m_rooms.size()), fresh(u"switch"_s), {}, u"Use"_s,
                      conditions(below(2)) + deed);
        };
        const auto moveTo = [&](const QString &x) { return on(u"move"_s, cover, u"x='%1'"_s.arg(x)); };
        const QString home = QString::number(cover.corner.x());
        const QString aside = QString::number(cover.corner.x() + 2 * square);
        const QString box = u"box.svg"_s;
        switch (below(m_isClassic ? 6 : 11)) {
        case 0:
            return add(cover, box, u"take='1'"_s);
        case 1:
            return add(cover, any({"box.svg", "half.svg", "blank.svg", "a.png"}), {});
        case 2:
            add({cover.room, fresh(u"cover"_s), cover.corner + QPoint(square, 0)}, u"half.svg"_s,
                chance(2) ? u"take='1'"_s : QString());
            return add(cover, u"half.svg"_s, {});
        case 3:
        case 4:
        case 5:
            addSwitch(on(u"toggleWorldItemVisible"_s, cover, any({"", "", "newValue='0'", "newValue='1'"})));
            return add(cover, box, u"visible='%1'"_s.arg(below(2)));
        case 6:
            return add(cover, box, event(u"Click"_s, u"<move x='%1'>self</move>"_s.arg(aside)));
        case 7:
            addSwitch(moveTo(home));
            return add(cover, box, event(u"Click"_s, moveTo(aside)));
        case 8:
            addSwitch(moveTo(u"%1 + 20 * min(n + m, 2)"_s.arg(home)));
            return add(cover, box, {});
        case 9:
            addSwitch(
                on(u"setPicture"_s, cover, u"picture='%1'"_s.arg(any({"box.svg", "half.svg", "blank.svg"}))));
            return add(cover, any({"box.svg", "half.svg"}), {});
        default:
            addSwitch(
                m_hasPrototypes
                    ? u"<require>m > 0</require><set variable='m'>0</set><create %1>coin</create>"_s.arg(
                          at(cover.corner))
                    : on(u"move"_s, hidden, u"x='%1'"_s.arg(any({"780", "800"}))));
        }
    }

    /// A note somewhere, and a clue that it has been read.
    QString addClue()
    {
        const int room = below(m_rooms.size());
        const Name note{room, fresh(u"note"_s)};
        addHitbox(room, note.id, u"active='0'"_s, u"Look"_s,
                  conditions(below(2))
                      + on(u"toggleHitBoxActive"_s, note, chance(4) ? QString() : u"newValue='1'"_s));
        return plain(u"clue"_s, u"thing('r%1/%2').active"_s.arg(QString::number(room), note.id)
                                    + (has(4) ? u" and m = 1"_s : QString()));
    }

    /// A door, with one of the usual puzzles before it, and mostly a way back.
    void join(int from, int to)
    {
        const Name door{from, fresh(u"door"_s)};
        const QString open = on(u"toggleHitBoxActive"_s, door, u"newValue='1'"_s);
        QString lock = on(u"requireHitBoxActive"_s, door);
        QString attributes = u"active='0'"_s;
        const int before = below(to);
        switch (below(m_isClassic ? 6 : 8)) {
        case 0:
            lock.clear();
            break;
        case 1:
            lock = conditions(1);
            break;
        case 2:
            addHitbox(before, fresh(u"lever"_s), {}, u"Use"_s,
                      on(u"toggleHitBoxActive"_s, door)
                          + (chance(3) ? on(u"toggleHitBoxActive"_s, any(m_hitboxes)) : QString()));
            break;
        case 6:
            addHitbox(before, fresh(u"guard"_s), {}, u"Talk"_s, menu(open));
            break;
        case 7:
            lock = addKeypad(before);
            break;
        default: {
            const Name key =
                chance(4) ? any(m_items) : addItem(before, chance(3) ? u"visible='0'"_s : QString());
            if (m_rooms[before].items.contains(key.id + u"' take='1' visible"_s)) {
                addHitbox(before, fresh(u"chest"_s),
                          event(u"Close"_s, on(u"toggleWorldItemVisible"_s, key, u"newValue='0'"_s)),
                          u"Open"_s, on(u"toggleWorldItemVisible"_s, key, u"newValue='1'"_s));
            }
            attributes += event(
                u"UseWith"_s, plain(u"requireInventoryItemUseWith"_s, key.id)
                                  + (chance(3) ? QString() : plain(u"removeInventoryItem"_s, key.id)) + open);
        }
        }
        const QString clue = m_hasClues && chance(2) ? addClue() : QString();
        addHitbox(from, door.id, attributes, u"Click"_s,
                  chance(4) ? lock + go(to) + clue : lock + clue + go(to));
        if (!chance(5))
            addHitbox(to, u"back"_s, {}, u"Click"_s, (chance(4) ? lock : QString()) + go(from));
    }

    QString addKeypad(int room)
    {
        const bool isText = chance(2);
        for (const QString &digit : {u"1"_s, u"2"_s}) {
            addHitbox(room, fresh(u"key"_s), {}, u"Click"_s,
                      isText ? u"<block><when><require>len(t) >= 2</require></when><do><set "
                               u"variable='t'>''</set></do></block>"
                               "<set variable='t'>t &amp; '%1'</set>"_s.arg(digit)
                             : u"<block><when><require>n = %1</require></when><do><set "
                               u"variable='n'>0</set></do></block>"
                               "<set variable='n'>n * 3 + %2</set>"_s.arg(any({"4", "8", "5"}), digit));
        }
        return plain(u"require"_s, isText ? u"t = '21'"_s : u"n = 7"_s);
    }

    void addExtra()
    {
        const QString verb = any({"Click", "Look", "Use", "UseWith", "UseWith", "Open", "PickUp"});
        const QString used = verb == u"UseWith" && !chance(4)
                                 ? plain(u"requireInventoryItemUseWith"_s, any(m_items).id)
                                 : QString();
        const QString body = used + conditions(below(2)) + actions(1 + below(3));
        if (chance(3))
            addItem(below(m_rooms.size()), event(verb, body));
        else
            addHitbox(below(m_rooms.size()), fresh(u"odd"_s), {}, verb, body);
    }

    QString repeated(int times, QString (Author::*part)())
    {
        QString text;
        for (; times > 0; --times)
            text += (this->*part)();
        return text;
    }
    QString conditions(int count) { return repeated(count, &Author::condition); }
    QString actions(int count) { return repeated(count, &Author::action); }

    QString expression()
    {
        if (m_hasPrototypes && chance(3))
            return any({"count('coin') >= 2", "has('coin')", "coin.shine = 1", "coin.active"});
        if (m_hasScenery && chance(3))
            return any({"sign.text = '1'", "sign.x > 0", "self.x = 20", "self.picture = 'a.png'"});
        if (m_hasChance && chance(2))
            return any({"random(2) > 1", "floor(random(3)) = n", "choose(0, 1)", "time > 1"});
        if (m_hasLiveFeatures && chance(4))
            return any({"layerVisible(0)", "returned() = 1", "self.pose = 'run'", "self.left = 0"});
        const Name hitbox = any(m_hitboxes);
        const QString flag = u"thing('r%1/%2').active"_s.arg(QString::number(hitbox.room), hitbox.id);
        return any(QStringList{u"n >= 2"_s, u"n = 1"_s, u"m = 0"_s, u"n &lt;> m"_s, u"m > 0 and "_s + flag,
                               u"n = 2 or "_s + flag, u"not has('%1')"_s.arg(any(m_items).id),
                               u"location = 'r1'"_s, u"t = '1'"_s, u"self.active"_s});
    }

    /// For the places that look at the next draw without taking it, which the plain search cannot vary.
    QString certainExpression()
    {
        const QString written = expression();
        return written.contains(u"random") || written.contains(u"choose") ? u"n = 1"_s : written;
    }

    QString condition()
    {
        if (has(3))
            return plain(u"require"_s, expression());
        if (m_hasSheets && chance(8))
            return u"<requireGroupActive>g</requireGroupActive>"_s;
        switch (below(4)) {
        case 0:
            return u"<requireInventoryItem not='%1'>%2</requireInventoryItem>"_s.arg(has(4) ? u"1" : u"0",
                                                                                     any(m_items).id);
        case 1:
            return on(u"requireWorldItem"_s + any({"Active", "Inactive", "Open", "Close"}), any(m_items));
        default:
            return on(u"requireHitBox"_s + any({"Active", "Active", "Inactive"}), any(m_hitboxes));
        }
    }

    QString action()
    {
        if (has(2))
            return extendedAction();
        const QString value = any({"", "newValue='0'", "newValue='1'", "newValue='1'"});
        const Name item = any(m_items);
        switch (below(12)) {
        case 0:
            return go(below(m_rooms.size()));
        case 1:
            return on(u"addInventoryItem"_s, item);
        case 2:
            return plain(u"removeInventoryItem"_s, item.id);
        case 3:
            return on(u"replaceInventoryItem"_s, any(m_items),
                      u"oldLocation='r%1' oldItem='%2'"_s.arg(QString::number(item.room), item.id));
        case 4:
            return chance(2) ? on(u"removeWorldItem"_s, item) : on(u"removeHitBox"_s, any(m_hitboxes));
        case 5:
        case 6:
            return on(u"toggleWorldItem"_s + any({"Active", "Open", "Visible"}), item, value);
        case 7:
            return condition();
        case 8:
            return chance(m_hasLosses ? 2 : 4) ? otherEnding()
                                               : any({"<print>Hm.</print>", "<playSound>a.wav</playSound>"});
        default:
            return on(u"toggleHitBox"_s + any({"Active", "Active", "Visible"}), any(m_hitboxes), value);
        }
    }

    QString extendedAction()
    {
        if (m_hasClues && chance(6))
            return plain(u"clue"_s, certainExpression());
        if (m_hasPrototypes && chance(2)) {
            return any({"<require>m > 0</require><set variable='m'>0</set><create carried='1'>coin</create>",
                        "<require>n = 0</require><set variable='n'>1</set><create>coin</create>",
                        "<destroy>coin</destroy>", "<removeWorldItem>coin</removeWorldItem>",
                        "<removeInventoryItem>coin</removeInventoryItem>",
                        "<set variable='coin.shine'>1</set>"});
        }
        if (m_hasChance && chance(2))
            return any(
                {"<wait>1</wait><set variable='m'>0</set>", "<set variable='n'>choose(1, 2)</set>",
                 "<set variable='m'>round(random(0.5, 2.5)) - 1</set>",
                 "<require>n = 0</require><set variable='n'>1</set><wait>3</wait><set variable='n'>0</set>",
                 "<wait>2</wait>"});
        if (m_hasScenery && chance(2))
            return sceneryAction();
        if (m_hasLiveFeatures && chance(2))
            return liveAction();
        if (m_hasSheets && chance(6))
            return any(
                {"<setGroupActive>g</setGroupActive>", "<setGroupActive newValue='1'>g</setGroupActive>"});
        if (m_depth < 2 && chance(3)) {
            ++m_depth;
            const int kind = below(6);
            const QString nested = kind == 0   ? menu(action())
                                   : kind == 1 ? plain(u"cutscene"_s, actions(2))
                                               : blocks();
            --m_depth;
            return nested;
        }
        if (!m_eventIds.isEmpty() && chance(8))
            return plain(u"call"_s, any(m_eventIds));
        return any({"<set variable='n'>(n + 1) % 3</set>", "<set variable='n'>2</set>",
                    "<set variable='n'>0</set>", "<set variable='m'>1 - m</set>", "<set variable='m'>0</set>",
                    "<set variable='m'>n = 1</set>", "<set variable='t'>'1'</set>",
                    "<require>n &lt; 3</require><set variable='n'>n + 1</set>",
                    "<set variable='n'>1 + n</set>", "<destroy>self</destroy>", "<destroy>used</destroy>",
                    "<set variable='self.active'>0</set>", "<stopLoop/>", "<pause>1</pause>"});
    }

    QString sceneryAction()
    {
        return any({"<setText label='sign'>${m}</setText>", "<move x='20'>self</move>",
                    "<move x='m' y='1' seconds='1'>sign</move>",
                    "<setPicture picture='a.png'>self</setPicture>", "<setBackground>a.png</setBackground>",
                    "<setBackground>small.svg</setBackground>", "<say>Hm.</say>",
                    "<show picture='a.png'>Hm.</show><fade>out</fade>",
                    "<startSound loop='1'>a.wav</startSound>", "<stopSound/><setVolume>0.5</setVolume>"});
    }

    QString liveAction()
    {
        return any({"<gotoLater>r1</gotoLater>", "<callFunction>f</callFunction><return>1</return>",
                    "<reset>variables</reset>", "<animate pose=\"'run'\">self</animate>",
                    "<restack to='back'>self</restack>", "<restack>self</restack>",
                    "<setLayer visible='0'>0</setLayer>",
                    "<setLayer visible='not layerVisible(1)'>1</setLayer>", "<reset>groups</reset>",
                    "<callFunction>f</callFunction>", "<set variable='m'>call('g', n)</set>",
                    "<set variable='self.layer'>1</set>"});
    }

    QString block(const QString &first)
    {
        const bool isAny = first.isEmpty() && chance(5);
        QString special;
        if (!isAny && chance(3)) {
            special = m_hasPrototypes && chance(2)
                          ? any({"<forEach>coin</forEach>", "<pick prototype='coin'>coin.shine = 0</pick>"})
                      : m_hasChance && chance(2)
                          ? u"<every>2</every>"_s
                          : any({"<once/>", "<once/>", "<repeat>2</repeat>", "<for from='1' to='2'/>"});
        }
        const QString when = first + conditions(isAny ? 2 : below(2) + (first.isEmpty() ? 1 : 0)) + special;
        return u"<block any='%1'><when>%2</when><do>%3</do></block>"_s.arg(isAny ? u"1" : u"0", when,
                                                                           actions(1 + below(2)));
    }

    QString blocks()
    {
        if (chance(12))
            return u"<block><when><while/><require>n = 1</require></when><do><set variable='n'>n + 1</set></do></block>"_s;
        const QString first = block({});
        return first + (chance(3) ? block(u"<else/>"_s) : QString());
    }

    QString menu(const QString &deed)
    {
        QString choices;
        for (const QString &body : {deed, chance(2) ? action() : QString()}) {
            choices += u"<choice text='%1' once='%2' %3 %4>%5</choice>"_s.arg(
                fresh(u"c"_s), QString::number(below(2)),
                chance(3) ? u"if=\"%1\""_s.arg(certainExpression()) : QString(),
                any({"", "", "then='back'", "then='end'"}), body);
        }
        return plain(u"choices"_s, choices + (chance(5) ? QString() : u"<choice text='Bye' then='end'/>"_s));
    }

    QString trigger()
    {
        const Name item = any(m_items);
        const Name target = chance(2) ? any(m_items) : any(m_hitboxes);
        const QString aim = u"target='r%1/%2'"_s.arg(QString::number(target.room), target.id);
        return block(u"<on %1/>"_s.arg(any(
            QStringList{u"verb='enter'"_s, u"verb='use' "_s + aim, u"verb='click' "_s + aim, u"verb='take'"_s,
                        u"verb='look' "_s + aim,
                        u"verb='useWith' item='r%1/%2' "_s.arg(QString::number(item.room), item.id) + aim,
                        m_hasPrototypes ? u"verb='%1' target='coin'"_s.arg(any({"use", "create", "destroy"}))
                                        : u"verb='destroy'"_s})));
    }

    QString writeSheets()
    {
        const auto rule = [this] { return chance(2) ? trigger() : blocks(); };
        const QString local =
            chance(5) ? u"<block><when><require>m = 0</require></when><variable id='l' value='1'/><block><do>"
                        "<set variable='l'>l + 1</set><set variable='n'>l</set></do></block></block>"_s
                      : QString();
        const QString side = chance(2) ? rule() : QString();
        QString main = rule();
        if (m_hasLiveFeatures) {
            main +=
                block(u"<on verb='%1' %2/>"_s.arg(any({"function", "function", "leaveLocation"}), "name='f'"))
                    .replace("verb='leaveLocation' name='f'", "verb='leaveLocation'");
            main +=
                u"<block><when><on verb='function' name='g'/></when><do><return>argument(0) = 1</return></do></block>"_s;
        }
        const QString grouped = chance(2) ? rule() : u"<include>side</include>"_s;
        return u"<sheets><sheet id='side'>%1</sheet>\n<sheet id='main'>%2%3<group id='g' active='%4'>%5</group></sheet></sheets>\n"_s
            .arg(side, main, local, QString::number(below(2)), grouped);
    }

    QString writePrototypes()
    {
        const QString script = any({"", "", "<script id='ondestroy'><set variable='m'>0</set></script>",
                                    "<script id='oncreate'><set variable='self.shine'>m</set></script>"});
        return u"<prototypes><object id='coin'><states><state id='take' value='1'/><state id='picture' "
               u"value='box.svg'/><state id='shine' "
               u"value='0'/></states>"
               "<scripts>%1</scripts><methods><script id='rub'>%2</script></methods></object></prototypes>\n"_s
                   .arg(script, actions(1));
    }

    bool m_isClassic;
    bool m_hasSheets = has(2);
    bool m_hasPrototypes = has(4);
    bool m_hasChance = has(4);
    bool m_hasScenery = has(4);
    bool m_hasLiveFeatures = has(4);
    bool m_hasCovers = chance(2);
    bool m_hasClues = chance(3);
    bool m_hasLosses = chance(3);
    QList<Room> m_rooms;
    QList<Name> m_hitboxes;
    QList<Name> m_items;
    QString m_events;
    QStringList m_eventIds;
    int m_names = 0;
    int m_depth = 0;
};

} // namespace

bool isClassic(std::uint64_t seed)
{
    return seed % 3 == 0;
}

QByteArray randomStory(std::uint64_t seed)
{
    return Author(seed).write().toUtf8();
}

StoryPtr loadRandomStory(std::uint64_t seed)
{
    return loadWithSquares(randomStory(seed));
}

StoryPtr loadWithSquares(const QByteArray &xml)
{
    QHash<QString, QByteArray> files;
    for (const auto &[name, size] : pictureSizes()) {
        files[QString::fromStdString(name)] =
            u"<svg xmlns='http://www.w3.org/2000/svg' width='%1' height='%2'><rect width='%1' height='%2' fill='%3'/></svg>"_s
                .arg(size.width())
                .arg(size.height())
                .arg(name == "blank.svg" ? u"none"_s : u"gold"_s)
                .toUtf8();
    }
    return storyFrom(xml, files);
}

bool canHitInRandomStory(const World &world, ThingId thing)
{
    const std::optional<QRect> box = boxOf(world, thing);
    if (!box)
        return true;
    const std::string &background = world.scenery(world.state().location, Scenery::Background);
    const QSize known =
        pictureSizes().contains(background) ? pictureSizes().at(background) : QSize(10'000, 10'000);
    const QRect onStage = *box & QRect(QPoint(), background.empty() ? QSize(800, 600) : known);
    const std::vector<ThingId> scene = world.scene();
    for (QPoint point = onStage.topLeft(); point.y() <= onStage.bottom(); point.ry() += square) {
        for (point.rx() = onStage.left(); point.x() <= onStage.right(); point.rx() += square) {
            const auto covers = [&](ThingId other) {
                return boxOf(world, other).value_or(QRect()).contains(point);
            };
            if (std::none_of(std::ranges::find(scene, thing) + 1, scene.end(), covers))
                return true;
        }
    }
    return false;
}

} // namespace latchkey::test

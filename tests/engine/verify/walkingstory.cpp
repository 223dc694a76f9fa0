#include "walkingstory.h"

#include "dice.h"

#include <QPoint>
#include <QStringList>

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

/// The things hang above the floors, each in a row of its own.
constexpr int floorTop = 100;

class Author : Dice
{
public:
    explicit Author(std::uint64_t seed)
        : Dice(seed)
    {}

    QString write()
    {
        for (int room = 0; room < m_rooms.size(); ++room)
            layFloor(room);
        for (int room = 0; room < m_rooms.size(); ++room)
            m_things += addThing(room, u"worlditem"_s, u"key%1"_s.arg(room), u"take='1' picture='a.png'"_s);
        for (int room = 1; room < m_rooms.size(); ++room) {
            addDoor(below(room), room);
            if (!chance(5))
                addDoor(room, below(room));
        }
        // A copy, for a deed may add a zone.
        for (const auto &[room, shape] : QList(m_shapes)) {
            if (!chance(5))
                addDeed(chance(3) ? anyRoom() : room, conditions(below(3) / 2) + switchShape(shape));
        }
        for (int extras = below(4); extras > 0; --extras)
            addDeed(anyRoom(), conditions(below(2)) + actions(1 + below(2)));
        addDeed(anyRoom(), conditions(below(3)) + u"<endGame lost='0'/>"_s);
        const QString characters = writeCharacters();
        const QString sheet =
            m_hasSheet ? u"<sheets><sheet id='main'>%1</sheet></sheets>\n"_s.arg(block()) : QString();
        QString locations;
        for (int room = 0; room < m_rooms.size(); ++room)
            locations += writeRoom(room);
        return u"<story><config><hero>ada</hero></config><variables><variable id='n' "
               u"value='0'/></variables>\n"
               "<characters>%1</characters>\n%2<locations>%3</locations>\n<events>%4</events></story>"_s.arg(
                   characters, sheet, locations, m_events);
    }

private:
    struct Room
    {
        QString shapes;
        QString hitboxes;
        QString items;
        QStringList entrances;
        int rows = 0;
    };

    int anyRoom() { return below(m_rooms.size()); }
    QString fresh(const QString &stem) { return stem + QString::number(m_names++); }

    QString point(const QString &x = u"x"_s, const QString &y = u"y"_s)
    {
        const int across = below(m_width + 1);
        return u" %1='%2' %3='%4' "_s.arg(x).arg(across).arg(y).arg(floorTop + below(m_height + 1));
    }

    /// From \a left to \a right, over all rows of the floor or only some. Its left side may slant.
    QString points(int left, int right, bool isFull)
    {
        const int top = floorTop + (isFull ? 0 : below(m_height));
        const int bottom = isFull ? floorTop + m_height : top + 1;
        const int slant = left > 0 && chance(4) ? 1 : 0;
        return u"points='%1,%2 %3,%2 %3,%4 %5,%4'"_s.arg(left).arg(top).arg(right).arg(bottom).arg(left
                                                                                                   - slant);
    }

    QString event(const QString &verb, const QString &body)
    {
        const QString id = fresh(u"e"_s);
        m_events += u"<%1>%2</%1>\n"_s.arg(id, body);
        return u" event%1='%2' "_s.arg(verb, id);
    }

    void addShape(int room, const QString &element, const QString &attributes, bool isSwitched)
    {
        const QString id = fresh(element);
        m_rooms[room].shapes +=
            u"<%1 id='%2' %3 active='%4'/>"_s.arg(element, id, attributes).arg(isSwitched ? below(2) : 1);
        if (isSwitched)
            m_shapes.emplaceBack(room, id);
    }

    void layFloor(int room)
    {
        if (room > 0 && chance(8))
            return;
        const int left = 1 + below(m_width - 4);
        const int right = left + 2 + below(2);
        const int layout = below(4);
        if (layout < 2) {
            addShape(room, u"floor"_s, points(0, left, true), chance(8));
            addShape(room, u"floor"_s, points(right, m_width, true), chance(8));
            if (!chance(6))
                addShape(room, u"floor"_s, points(left, right, chance(2)), true);
        } else {
            addShape(room, u"floor"_s, points(0, m_width, true), chance(12));
            if (layout == 2)
                addShape(room, u"obstacle"_s, points(left, right, !chance(3)), !chance(4));
        }
        for (int entrances = below(3); entrances > 0; --entrances) {
            if (const QString id = u"r%1"_s.arg(anyRoom()); !m_rooms[room].entrances.contains(id))
                m_rooms[room].entrances += id;
        }
    }

    QString addThing(int room, const QString &element, const QString &id, const QString &attributes)
    {
        const QString stand = chance(3) ? QString() : point(u"standX"_s, u"standY"_s);
        (element == u"hitbox" ? m_rooms[room].hitboxes : m_rooms[room].items) +=
            u"<%1 id='%2' %3 x='%4' y='%5' width='1' height='1'/>"_s.arg(element, id, attributes + stand)
                .arg(below(m_width))
                .arg(2 * m_rooms[room].rows++);
        return id;
    }

    /// Something that runs \a body: a zone, or a thing with one of the verbs.
    void addDeed(int room, const QString &body)
    {
        if (chance(4) && !m_rooms[room].shapes.isEmpty()) {
            const int left = below(m_width);
            const QString shape = points(left, left + 1, chance(2));
            addShape(room, u"zone"_s, shape + event(u"Enter"_s, body), chance(4));
            return;
        }
        const QString verb = any({u"Click"_s, u"Use"_s, u"Use"_s, u"Look"_s, u"UseWith"_s});
        m_things += addThing(room, u"hitbox"_s, fresh(u"thing"_s), event(verb, body));
    }

    void addDoor(int from, int to)
    {
        const QString lock = conditions(below(3) / 2);
        const QString way = go(to);
        addDeed(from, lock + way + (chance(6) ? action() : QString()));
    }

    QString go(int room)
    {
        const QStringList &entrances = m_rooms[room].entrances;
        return u"<goto %1>r%2</goto>"_s
            .arg(!entrances.isEmpty() && chance(4) ? u"entrance='%1'"_s.arg(any(entrances)) : QString())
            .arg(room);
    }

    QString switchShape(const QString &shape)
    {
        const QString set = u"<set variable='%1.active'>%2</set>"_s.arg(shape);
        if (!chance(3))
            return set.arg(below(2));
        return u"<block><when><require>%1.active</require></when><do>%2</do></block>"
               "<block><when><else/></when><do>%3</do></block>"_s.arg(shape, set.arg(0), set.arg(1));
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

    QString condition()
    {
        QStringList options{u"has('key%1')"_s.arg(anyRoom()), u"has('key0')"_s, u"n = 1"_s, u"n = 0"_s,
                            u"ada.location = 'r%1'"_s.arg(anyRoom())};
        if (!m_shapes.isEmpty())
            options += m_shapes[below(m_shapes.size())].second + u".active"_s;
        if (m_hasBob)
            options += {u"bob.location = location"_s, u"bob.location = 'r1'"_s};
        if (m_isBobAHero)
            options += {u"hero = 'ada'"_s, u"hero = 'bob'"_s};
        return u"<require>%1</require>"_s.arg(any(options));
    }

    QString walkerAction()
    {
        const QString who = m_hasBob
                                ? any({{}, u"character='ada'"_s, u"character='bob'"_s, u"character='bob'"_s})
                                : QString();
        switch (below(m_hasBob ? 10 : 5)) {
        case 0:
            return u"<walk %1/>"_s.arg(who + point());
        case 1:
            return u"<walk %1 to='%2'/>"_s.arg(who, chance(3) ? u"self"_s : any(m_things));
        case 2: {
            const int room = anyRoom();
            return u"<put %1 location='r%2'/>"_s.arg(who + (chance(2) ? point() : QString())).arg(room);
        }
        case 3:
            return u"<move %1>%2</move>"_s.arg(point(), m_hasBob && chance(2) ? u"bob"_s : u"ada"_s);
        case 4:
            return chance(8) ? u"<walk x='1'/>"_s : u"<turn facing='up'/><camera x='1' y='1'/>"_s;
        case 5:
            return any({u"<walk to='bob'/>"_s, u"<walk character='bob' to='ada'/>"_s});
        case 6:
        case 7:
            return any({u"<follow character='bob' leader='ada'/>"_s, u"<follow character='bob'/>"_s});
        case 8:
            return u"<give item='key%1' to='%2'/>"_s.arg(anyRoom()).arg(any({u"ada"_s, u"bob"_s}));
        default:
            return m_isBobAHero ? any({u"<setHero>ada</setHero>"_s, u"<setHero>bob</setHero>"_s}) : QString();
        }
    }

    QString action()
    {
        switch (below(12)) {
        case 0:
        case 1:
            return m_shapes.isEmpty() ? QString() : switchShape(m_shapes[below(m_shapes.size())].second);
        case 2:
            return go(anyRoom());
        case 3:
            return any({u"<set variable='n'>1 - n</set>"_s, u"<set variable='n'>1</set>"_s});
        case 4:
            return u"<%1InventoryItem>key%2</%1InventoryItem>"_s.arg(any({u"add"_s, u"remove"_s}))
                .arg(anyRoom());
        case 5:
            return chance(2) ? u"<endGame lost='1'/>"_s : u"<move x='%1'>key0</move>"_s.arg(below(m_width));
        case 6:
            return chance(2)
                       ? block()
                       : u"<choices><choice text='a' then='end'>%1</choice><choice text='b' then='end'/></choices>"_s
                             .arg(action());
        default:
            return walkerAction();
        }
    }

    QString block()
    {
        const QString when = condition() + any({{}, {}, u"<once/>"_s, u"<repeat>2</repeat>"_s});
        return u"<block><when>%1</when><do>%2</do></block>"_s.arg(when, action());
    }

    QString writeCharacters()
    {
        const auto walker = [this](const QString &id, int room) {
            QString events =
                m_isBobAHero ? event(u"UseWith"_s, u"<give item='used' to='self'/>"_s) : QString();
            if (m_isBobAHero && chance(2))
                events += event(u"Click"_s, u"<setHero>self</setHero>"_s);
            if (id == u"bob")
                events += event(u"Talk"_s, actions(1));
            return u"<character id='%1' picture='a.png' speed='1' %2 location='r%3'/>"_s
                .arg(id, events + point())
                .arg(room);
        };
        QString characters = walker(u"ada"_s, 0);
        if (m_hasBob)
            characters += walker(u"bob"_s, chance(2) ? 0 : anyRoom());
        if (m_isBobAHero && !chance(3)) {
            characters += u"<character id='portrait' picture='a.png' %1/>"_s.arg(event(
                u"Click"_s,
                u"<block><when><require>hero = 'ada'</require></when><do><setHero>bob</setHero></do></block>"
                "<block><when><else/></when><do><setHero>ada</setHero></do></block>"_s));
        }
        return characters;
    }

    QString writeRoom(int index)
    {
        QString attributes = m_hasSheet ? u"sheet='main'"_s : QString();
        if (chance(8))
            attributes += event(u"Enter"_s, action());
        const Room &room = m_rooms[index];
        QString entrances;
        for (const QString &id : room.entrances)
            entrances += u"<entrance id='%1' %2/>"_s.arg(id, point());
        return u"<location id='r%1' "
               u"%2>\n<floors>%3</floors><entrances>%4</entrances>\n<hitboxes>%5</hitboxes>\n"
               "<worlditems>%6</worlditems></location>\n"_s.arg(
                   QString::number(index), attributes, room.shapes, entrances, room.hitboxes, room.items);
    }

    bool m_hasBob = chance(2);
    bool m_isBobAHero = m_hasBob && chance(2);
    bool m_hasSheet = chance(6);
    int m_width = m_hasBob ? 6 : 9;
    int m_height = m_isBobAHero ? 1 : 2;
    QList<Room> m_rooms = QList<Room>(m_isBobAHero ? 2 : 2 + below(2));
    QList<std::pair<int, QString>> m_shapes; ///< The switched ones, with their rooms.
    QStringList m_things;
    QString m_events;
    int m_names = 0;
};

} // namespace

QByteArray randomWalkingStory(std::uint64_t seed)
{
    return Author(seed).write().toUtf8();
}

QByteArray bridgeRooms(int rooms, bool strands)
{
    QString locations;
    QString seals;
    for (int room = 0; room < rooms; ++room)
        seals += u"<requireHitBoxActive location='r%1'>seal</requireHitBoxActive>"_s.arg(room);
    for (int room = 0; room < rooms; ++room) {
        QString things;
        if (room == 0)
            things += u"<hitbox id='exit' x='200' width='9' height='9' eventUse='leave'/>"_s;
        if (room == rooms / 2 && strands)
            things +=
                u"<hitbox id='rope' x='300' width='9' height='9' standX='1500' standY='650' eventUse='cut'/>"_s;
        locations += uR"(<location id="r%1"><floors>
            <floor id="road" points="0,900 1920,880 1920,1080 0,1080"/>
            <floor id="bridge" points="900,760 1000,760 1020,920 880,920" active="0"/>
            <floor id="bank" points="300,600 1700,600 1800,800 200,800"/>
            <obstacle id="well" points="500,950 600,930 640,1000 520,1020"/>
            <zone id="west" points="0,800 60,800 60,1080 0,1080" eventEnter="back"/>
            <zone id="east" points="1860,800 1920,800 1920,1080 1860,1080" eventEnter="on"/>
            <zone id="trap" points="1100,640 1200,640 1200,800 1100,800" eventEnter="fall"/></floors>
            <entrances><entrance id="r%2" x="100" y="1000"/><entrance id="r%3" x="1800" y="1000"/></entrances>
            <hitboxes><hitbox id="lever" width="9" height="9" standX="800" standY="920" eventUse="lower"/>
            <hitbox id="seal" x="100" width="9" height="9" standX="1600" standY="750" active="0" eventUse="press"/>%4</hitboxes>
            <events><back><goto>r%2</goto></back><on><goto>r%3</goto></on><fall><endGame lost="1"/></fall>
            <lower><set variable="bridge.active">1</set></lower><press><set variable="seal.active">1</set></press>%5</events>
            </location>)"_s.arg(room)
                         .arg((room + rooms - 1) % rooms)
                         .arg((room + 1) % rooms)
                         .arg(things, (room == 0 ? u"<leave>%1<endGame/></leave>"_s.arg(seals) : QString())
                                          + (things.contains(u"rope")
                                                 ? u"<cut><set variable='bridge.active'>0</set></cut>"_s
                                                 : QString()));
    }
    return u"<story><config><hero>ada</hero></config><characters><character id='ada' location='r0' x='100' "
           u"y='1000'/>"
           "</characters><locations>%1</locations></story>"_s.arg(locations)
               .toUtf8();
}

} // namespace latchkey::test

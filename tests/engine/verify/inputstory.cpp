#include "inputstory.h"

#include "dice.h"

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

class Author : Dice
{
public:
    explicit Author(std::uint64_t seed)
        : Dice(seed)
    {}

    QString write()
    {
        std::array<QString, 2> rooms;
        for (int slot = 0; slot < 2; ++slot) {
            const QString test = chance(2) ? u"<requireDragged>piece%1</requireDragged>"_s.arg(below(2))
                                           : conditions(below(2));
            rooms[0] +=
                item(u"slot%1"_s.arg(slot), u"DragTo"_s,
                     m_drags ? test + (chance(6) ? u""_s : u"<snap/>"_s) + actions(below(2)) : QString(),
                     chance(4) ? u"picture='half.svg'"_s : u"picture='box.svg'"_s);
        }
        for (int piece = 0; piece < 2; ++piece) {
            const QString rides =
                m_drags && chance(5) ? u" attachedTo='%1'"_s.arg(any({"slot0", "slot1"})) : QString();
            rooms[0] +=
                item(u"piece%1"_s.arg(piece), u"Click"_s, chance(4) ? actions(1) : QString(),
                     u"picture='%1' draggable='%2' take='%3'"_s.arg(any({"half.svg", "half.svg", "box.svg"}))
                             .arg(m_drags && !chance(5) ? 1 : 0)
                             .arg(chance(8) ? 1 : 0)
                         + rides);
        }
        const auto deed = [&](const QString &body) {
            return item(u"deed%1"_s.arg(m_things), u"Click"_s, body, u"picture='box.svg'"_s);
        };
        rooms[0] += deed(conditions(below(2)) + u"<goto>r1</goto>"_s);
        rooms[1] += chance(6) ? QString() : deed(u"<goto>r0</goto>"_s);
        for (int questions = m_asks ? 1 + below(2) : 0; questions > 0; --questions)
            rooms[below(2)] += deed(conditions(below(3) / 2) + question());
        for (int extras = below(3); extras > 0; --extras)
            rooms[below(2)] += deed(conditions(below(2)) + actions(1 + below(2)));
        rooms[below(2)] += deed(conditions(1 + below(2)) + u"<endGame lost='0'/>"_s);
        const QString sheet =
            m_hasKeys
                ? u"<sheets><sheet id='s'>%1<group id='g' active='%2'>%3</group></sheet></sheets>\n"_s.arg(
                      trigger(), QString::number(below(2)), trigger())
                : QString();
        QString locations;
        for (int room = 0; room < 2; ++room) {
            locations += u"<location id='r%1' %2 %3><worlditems>\n%4</worlditems></location>\n"_s.arg(
                QString::number(room), m_hasKeys && (room == 0 || chance(2)) ? u"sheet='s'"_s : QString(),
                chance(8) ? u"fresh='1'"_s : QString(), rooms[room]);
        }
        return u"<story><variables><variable id='n' value='0'/><variable id='word' type='text'/><variable "
               u"id='code' value='0'/>"
               "<variable id='secret' value='%1'/><variable id='list' type='array' value='[0, "
               "1]'/></variables>\n"
               "%2<events>\n%3</events><locations>\n%4</locations></story>"_s.arg(any({"3", "7"}), sheet,
                                                                                  m_events, locations);
    }

private:
    QString item(const QString &id, const QString &verb, const QString &body, const QString &more)
    {
        m_events += body.isEmpty() ? QString() : u"<event id='%1'>%2</event>\n"_s.arg(id, body);
        return u"<worlditem id='%1' x='%2' y='100' %3 %4/>\n"_s.arg(
            id, QString::number(60 * m_things++), more,
            body.isEmpty() ? QString() : u"event%1='%2'"_s.arg(verb, id));
    }

    QString expression()
    {
        if (m_asks && chance(2)) {
            return any({"word = 'owl'", "lowercase(word) = 'owl'", "word = 'Owl' or word = ''",
                        "len(word) > 3", "word <> 'bat'", "code = 7", "code > 3 and code < 7",
                        "code = secret", "int(word) = 7"})
                .toHtmlEscaped();
        }
        if (m_drags && chance(2)) {
            return any({"piece0.attachedTo = 'slot0'", "piece1.attachedTo = 'slot1'",
                        "piece0.attachedTo = piece1.attachedTo", "piece0.attachedTo = ''",
                        "piece1.x = slot0.x", "piece0.y = 140"});
        }
        return any(
            {"n = 1", "n = 1", "n = 2", "n = 0", "cell(list, 0) = 1", "contains(list, 2)", "size(list) = 2"});
    }

    QString conditions(int count)
    {
        QString text;
        for (; count > 0; --count)
            text += u"<require>%1</require>"_s.arg(expression());
        return text;
    }

    QString action()
    {
        if (m_drags && chance(3)) {
            return any({"<move y='140'>slot0</move>", "<move y='100'>slot0</move>", "<attach>piece0</attach>",
                        "<attach to='piece0'>piece1</attach>", "<set variable='piece0.draggable'>0</set>",
                        "<set variable='piece1.draggable'>1</set>", "<set variable='slot1.visible'>0</set>",
                        "<move x='120' y='100'>piece0</move>"});
        }
        if (m_hasKeys && chance(4))
            return any(
                {"<setGroupActive>g</setGroupActive>", "<setGroupActive newValue='1'>g</setGroupActive>"});
        return any({"<set variable='n'>1</set>", "<set variable='n'>1</set>", "<set variable='n'>2</set>",
                    "<set variable='n'>(n + 1) % 3</set>", "<set variable='secret'>5</set>",
                    "<reverseCells variable='list'/>", "<setCell variable='list' at='1'>n</setCell>",
                    "<removeCells variable='list' at='0'/>", "<saveGame/>",
                    "<clue>n > 0</clue><set variable='n'>2</set>", "<goto>r1</goto>", "<endGame lost='1'/>"});
    }

    QString actions(int count)
    {
        QString text;
        for (; count > 0; --count)
            text += action();
        return text;
    }

    QString question(bool mayNest = true)
    {
        QString answers;
        for (int count = below(3); count > 0; --count)
            answers += u"<answer is='%1'>%2</answer>"_s.arg(any({"owl", "bat|an owl", "${secret}", "7"}),
                                                            conditions(below(3) / 2) + action());
        if (chance(2))
            answers += u"<answer>%1</answer>"_s.arg(mayNest && chance(5) ? question(false)
                                                                         : conditions(below(2)) + action());
        return u"<ask text='?' variable='%1'>%2</ask>"_s.arg(any({"", "word", "word", "code"}), answers);
    }

    QString trigger()
    {
        const QString on =
            m_drags && chance(4)
                ? any({"verb='dragTo' target='slot1'", "verb='dragTo' item='piece0'"})
                : any({"verb='keyPress' name='a'", "verb='keyPress' name='b'", "verb='keyPress'"});
        return u"<block><when><on %1/>%2</when><do>%3</do></block>"_s.arg(on, conditions(below(2)),
                                                                          actions(1 + below(2)));
    }

    bool m_asks = chance(2);
    bool m_drags = !m_asks || chance(3);
    bool m_hasKeys = chance(2);
    QString m_events;
    int m_things = 0;
};

} // namespace

QByteArray randomInputStory(std::uint64_t seed)
{
    return Author(seed).write().toUtf8();
}

const QStringList &textsWorthTyping()
{
    static const QStringList texts{"",    "owl",   "Owl", "OWL",    "owl.",   "bat", "Bat", "bat!", "an owl",
                                   "hen", "heron", "3",   "3...",   "3 hens", "4",   "5",   "5...", "5 hens",
                                   "7",   "7...",  "7h",  "7 hens", "7.5",    "9",   "3h",  "5h"};
    return texts;
}

} // namespace latchkey::test

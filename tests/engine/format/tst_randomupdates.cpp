#include "format/messagetext.h"
#include "format/savefile.h"
#include "support/stories.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// An element of a random story. Its number stays through all edits, and shows nowhere in the story's text.
struct Part
{
    enum Kind : std::uint8_t { Print, Count, Music, Wait, Menu, Choice, Trigger, Once, Timer, Event };

    Kind kind = Print;
    int number = 0;
    QString words; ///< A text, a file, or an event's id.
    int value = 0; ///< A thing, a variable or seconds; for a choice, whether it is `once`.
    std::vector<Part> children;
};

constexpr int variables = 3;

/// Makes a story, and edits it as an author would who does not mean to change what a game has done so far.
class Author
{
public:
    explicit Author(quint32 seed)
        : m_random(seed)
    {
        for (int count = 2 + below(3); count > 0; --count)
            m_events.push_back(event());
        for (int count = 2 + below(6); count > 0; --count)
            m_blocks.push_back(below(2) == 0 ? trigger() : watcher());
    }

    [[nodiscard]] int things() const { return m_things; }

    [[nodiscard]] StoryPtr story()
    {
        m_choices.clear();
        QString text = u"config { id random }\n"_s;
        for (int variable = 0; variable < variables; ++variable)
            text += u"variable v%1 0\n"_s.arg(variable);
        text += u"location hall sheet %1 {\n"_s.arg(m_sheet);
        for (int thing = 0; thing < m_things; ++thing) {
            const auto own = std::ranges::find(m_events, thing, &Part::value);
            text += u"hitbox t%1 %2\n"_s.arg(thing).arg(
                own == m_events.end() ? QString() : u"eventClick "_s + own->words);
        }
        text += written(m_events) + u"}\nsheet %1 {\n%2}\n"_s.arg(m_sheet, written(m_blocks));
        return scriptFrom(text.toUtf8());
    }

    /// Of the story that was written last.
    [[nodiscard]] int numberOf(const latchkey::Choice &choice) const
    {
        return m_choices.value(QString::fromStdString(choice.text.literal));
    }

    void edit()
    {
        for (int count = below(3); count > 0; --count) {
            m_events.push_back(event());
            m_blocks.push_back(trigger());
        }
        if (below(3) == 0)
            m_sheet = word();
        for (std::vector<Part> *parts : {&m_events, &m_blocks}) {
            std::ranges::shuffle(*parts, m_random);
            for (Part &part : *parts)
                edit(part);
        }
    }

private:
    int below(int limit) { return m_random.bounded(limit); }

    QString word()
    {
        QString letters;
        for (int count = 2 + below(2); count > 0; --count)
            letters += QString(u"bdfgklmnprstvz"[below(14)]) + QChar(u"aeiou"[below(5)]);
        return letters + QString::number(++m_numbers);
    }

    QString sentence()
    {
        static const QStringList openings{u"Tell me about"_s, u"I would like"_s, u"There is"_s};
        return u"%1 the %2 of %3."_s.arg(openings[below(3)], word(), word());
    }

    Part part(Part::Kind kind, QString words = {}, int value = 0, std::vector<Part> children = {})
    {
        return {kind, ++m_numbers, std::move(words), value, std::move(children)};
    }

    std::vector<Part> actions(int depth, bool mayTalk)
    {
        std::vector<Part> parts{part(Part::Print, sentence())};
        for (int count = below(4); count > 0; --count) {
            if (below(2) == 0) {
                parts.push_back(part(Part::Wait, {}, 2 + below(2)));
                parts.push_back(part(Part::Print, sentence()));
                mayTalk = false;
            } else {
                parts.push_back(part(Part::Count, {}, below(variables)));
            }
        }
        if (mayTalk && depth < 2 && below(3) > depth) {
            parts.push_back(part(Part::Menu));
            for (int count = 1 + below(4); count > 0; --count)
                parts.back().children.push_back(choice(depth));
        }
        return parts;
    }

    Part choice(int depth) { return part(Part::Choice, sentence(), below(3), actions(depth + 1, true)); }

    Part event()
    {
        Part made = part(Part::Event, word(), m_things++, actions(0, true));
        if (below(2) == 0)
            made.children.insert(made.children.begin(), part(Part::Music, word() + u".ogg"_s));
        return made;
    }

    Part trigger() { return part(Part::Trigger, {}, m_things++, actions(0, false)); }

    /// These count nothing, so that their order makes no difference.
    Part watcher()
    {
        std::vector<Part> body = actions(0, false);
        std::erase_if(body, [](const Part &action) { return action.kind == Part::Count; });
        return part(below(2) == 0 ? Part::Once : Part::Timer, {}, below(variables), std::move(body));
    }

    void reword(QString &text)
    {
        const qsizetype at = 1 + below(static_cast<int>(text.size()) - 3);
        if (below(2) == 0)
            text.insert(at, u'x');
        else
            text.append(u" Really."_s);
    }

    void edit(Part &edited)
    {
        if (below(3) == 0) {
            if (edited.kind == Part::Event)
                edited.words = word();
            else if (edited.kind == Part::Music)
                edited.words = u"music/"_s + (below(2) == 0 ? edited.words : word() + u".ogg"_s);
            else if (!edited.words.isEmpty())
                reword(edited.words);
        }
        for (Part &child : edited.children)
            edit(child);
        if (edited.kind == Part::Menu) {
            if (below(2) == 0)
                edited.children.push_back(choice(1));
            std::ranges::shuffle(edited.children, m_random);
        } else if (!edited.children.empty() && below(4) == 0) {
            edited.children.insert(edited.children.begin() + below(static_cast<int>(edited.children.size())),
                                   part(Part::Print, sentence()));
        }
    }

    QString written(const std::vector<Part> &parts)
    {
        QString text;
        for (const Part &each : parts)
            text += written(each) + u'\n';
        return text;
    }

    QString written(const Part &each)
    {
        const QString inside = written(each.children);
        const auto block = [&](const QString &when) {
            return u"block { when { %1 }\ndo { %2 } }"_s.arg(when, inside);
        };
        switch (each.kind) {
        case Part::Print:
            return u"print \"%1\""_s.arg(each.words);
        case Part::Count:
            return u"set v%1 \"v%1 + 1\""_s.arg(each.value);
        case Part::Music:
            return u"setMusic "_s + each.words;
        case Part::Wait:
            return u"wait %1"_s.arg(each.value);
        case Part::Menu:
            return u"choices { %1choice Bye then end }"_s.arg(inside);
        case Part::Choice:
            m_choices[each.words] = each.number;
            return u"choice \"%1\" once %2 { %3 }"_s.arg(each.words, each.value > 0 ? u"1" : u"0", inside);
        case Part::Trigger:
            return block(u"on click target t%1"_s.arg(each.value));
        case Part::Once:
            return block(each.value == 0 ? u"once"_s : u"require \"v%1 > 0\"\nonce"_s.arg(each.value));
        case Part::Timer:
            return block(u"every %1"_s.arg(2 + each.value));
        case Part::Event:
            return u"event %1 { %2 }"_s.arg(each.words, inside);
        }
        return {};
    }

    QRandomGenerator m_random;
    std::vector<Part> m_events;
    std::vector<Part> m_blocks;
    QString m_sheet = u"rules"_s;
    QHash<QString, int> m_choices;
    int m_things = 0;
    int m_numbers = 0;
};

/// A typed command, or else a choice by its number, since edits change its text and its position.
struct Move
{
    QString line;
    int choice = 0;
};

Move randomMove(const Author &author, const Game &game, QRandomGenerator &random)
{
    if (random.bounded(4) == 0)
        return {u"wait 1"_s};
    if (const std::vector<const Choice *> choices = game.world().choices(); !choices.empty())
        return {.choice = author.numberOf(*choices[random.bounded(static_cast<int>(choices.size()))])};
    return {u"click t%1"_s.arg(random.bounded(author.things()))};
}

/// All that a player notices of it. The order of blocks and of choices is the author's to change.
QStringList play(const Author &author, Console &console, const Move &move)
{
    QString line = move.line;
    for (int position = 1; const Choice *choice : console.game().world().choices()) {
        if (move.line.isEmpty() && author.numberOf(*choice) == move.choice)
            line = u"choose %1"_s.arg(position);
        ++position;
    }
    const Turn turn = console.enter(line);
    const World world = console.game().world();
    QStringList noticed = turn.messages();
    noticed << turn.refusal.value_or(QString())
            << QString::fromStdString(world.scenery(world.state().location, Scenery::Music));
    for (const Choice *choice : world.choices())
        noticed += QString::fromStdString(choice->text.literal);
    for (const VariableId id : world.story().variables.ids())
        noticed += u"v%1 = %2"_s.arg(id.value).arg(world.state().variables[id].toNumber());
    noticed.sort();
    return noticed;
}

} // namespace

class RandomUpdatesTest : public QObject
{
    Q_OBJECT

private slots:
    /// A game that is saved in one version and loaded in the next must go on like one that was played in the
    /// next from its start.
    void playGoesOnTheSame()
    {
        const int stories = qEnvironmentVariableIsSet("LATCHKEY_STORIES")
                                ? qEnvironmentVariableIntValue("LATCHKEY_STORIES")
                                : 400;
        const int firstSeed = qEnvironmentVariableIntValue("LATCHKEY_FIRST_SEED");
        std::array<std::size_t, 5> exercised{};
        QStringList dropped;
        for (int seed = firstSeed; seed < firstSeed + stories; ++seed) {
            Author author(seed);
            QRandomGenerator random(seed);
            const StoryPtr before = author.story();
            QCOMPARE(findings(before->diagnostics), QString());
            Console first{Game(before)};
            std::vector<Move> moves;
            for (int count = 3 + random.bounded(20); count > 0; --count)
                play(author, first, moves.emplace_back(randomMove(author, first.game(), random)));
            const State &saved = first.game().state();
            const QByteArray file = QJsonDocument(saveState(*before, saved)).toJson();
            const std::array sizes{saved.pending.size(), saved.menus.size(), saved.chosen.size(),
                                   saved.timers.size(), saved.scenery.size()};
            std::ranges::transform(exercised, sizes, exercised.begin(), std::plus());

            author.edit();
            const StoryPtr after = author.story();
            const QString context = u"seed %1\n%2\nbecame\n%3"_s.arg(seed).arg(
                before->document.sources[0].text(), after->document.sources[0].text());
            const Result<Restored> restored = restoreState(*after, parseSave(file).value());
            QVERIFY2(restored, qPrintable((restored ? QString() : restored.error()) + u'\n' + context));
            if (!restored->notes.empty()) {
                dropped += u"seed %1: %2"_s.arg(seed).arg(translated(restored->notes).first());
                continue;
            }
            Game resumed(after);
            resumed.resume(restored->state);
            Console loaded(resumed);
            Console replayed{Game(after)};
            for (const Move &move : moves)
                play(author, replayed, move);
            for (int count = 0; count < 25; ++count) {
                const Move move = randomMove(author, replayed.game(), random);
                QVERIFY2(play(author, loaded, move) == play(author, replayed, move), qPrintable(context));
            }
        }
        // Many edits to one part can leave too little to know it by. A short run allows no such case.
        QVERIFY2(dropped.size() * 500 <= stories, qPrintable(dropped.join(u'\n')));
        QVERIFY(std::ranges::all_of(exercised,
                                    [&](std::size_t count) { return count * 10 >= std::size_t(stories); }));
    }
};

QTEST_GUILESS_MAIN(RandomUpdatesTest)
#include "tst_randomupdates.moc"

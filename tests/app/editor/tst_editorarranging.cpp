#include "driver.h"
#include "editor/assets/assetfiles.h"
#include "editor/outline/newelement.h"
#include "editor/project/arranging.h"
#include "editor/project/pasting.h"
#include "editor/script/screenplay.h"
#include "editor/search/textsearch.h"
#include "format/write/conversion.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QClipboard>
#include <QDirIterator>
#include <QRandomGenerator>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

using editor::Address;

QStringList selectedIds(Driver &editor)
{
    QStringList ids;
    for (const Address &address : editor::selectedElements(editor.project()))
        ids += editor::nameOf(address);
    return ids;
}

QByteArray boxes()
{
    return "location hall\n{\n"
           "    hitbox a { x 100 y 100 width 50 height 50 }\n"
           "    hitbox b { x 300 y 200 width 80 height 30 }\n"
           "    hitbox c { x 600 y 450 width 40 height 40 }\n}\n";
}

QMap<QString, QByteArray> filesIn(const QDir &folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator entries(folder.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString path = entries.next();
        files.insert(folder.relativeFilePath(path), test::readFile(path));
    }
    return files;
}

/// A story with most kinds of element, with bases and includes, and laid out in more ways than one.
QHash<QString, QByteArray> manor()
{
    return {{u"main.story"_s, R"(// A manor.
include "rules.story"
include "rooms/hall.story"
include "rooms/yard.story"

config { title "The Manor"
    hero ada }
character ada { location hall x 20 y 20 picture art/ada.svg }
object coin
{
    state take 1
    method rub { print "It shines."
        destroy self }
})"},
            {u"rules.story"_s, R"(set $far 400
variable knocks 0 // so far
abstract hitbox exit { width 40 height 90
    description "A way out." }
abstract event greeting { print "The wind howls." }

sheet rules
{
    block { when { require "knocks > 2" } do { print "The door gives." } }
    group ghost
    {
        /* Twice. */
        block
        {
            when { once }
            do { say "Boo." speaker ada }
            block { do { set knocks 0 } }
        }
    }
}
)"},
            {u"rooms/hall.story"_s, R"(location hall
{
    sheet rules
    floor boards points "0,0 500,0 500,300"
    hitbox door : exit { x $far eventClick knock } hitbox tom { x 5 eventTalk chat }
    worlditem key { picture art/key.svg take 1 }
    event knock : greeting { set knocks "knocks + 1"
        requireInventoryItem key falseMSG "The door is shut."
        goto yard }

    event chat
    {
        say "The door? ${knocks} knocks." speaker tom // gruffly
        choices
        {
            // The first.
            choice "The key?" id key once 1 { say "There." }
            choice "More." { choices { choice "Less." then back } }
            choice "Bye." then end
        }
    }
}
)"},
            {u"rooms/yard.story"_s,
             "location yard {\r\n\tworlditem penny { prototype coin }\r\n\tentrance hall\r\n"
             "\tevent out { cutscene { pause 1 } endGame \"The end.\" }\r\n}"}};
}

/// Makes one edit of any kind that the editor has.
class Monkey
{
public:
    Monkey(editor::Project &project, quint32 seed)
        : m_project(project)
        , m_random(seed)
    {}

    static constexpr int kinds = 13;

    bool edit(int kind);

private:
    template <typename List>
    auto oneOf(const List &list)
    {
        return list[m_random.bounded(static_cast<int>(std::size(list)))];
    }

    /// Any that \a fits. The story itself, if none does.
    Address element(const std::function<bool(const Address &)> &fits = {});
    QList<Address> selectSome();
    editor::Position placeFor(Tag tag);
    QString words()
    {
        return oneOf(QStringList{u"door"_s, u"a \"b\" & <c> ]]>"_s, u"{ } // $x \\"_s, u"Tür */ --"_s, u"7"_s,
                                 u"it's"_s});
    }
    bool speak();
    bool setValue();

    editor::Project &m_project;
    QRandomGenerator m_random;
    std::optional<editor::Clip> m_clip;
};

Address Monkey::element(const std::function<bool(const Address &)> &fits)
{
    QList<Address> all;
    const std::function<void(const Address &, const Node &)> collect = [&](const Address &parent,
                                                                           const Node &node) {
        for (const auto &[step, member] : editor::membersOf(m_project.story()->document, node)) {
            const Address address = parent + Address{step};
            if (!specOf(step.tag).is(ElementSpec::Container) && (!fits || fits(address)))
                all += address;
            collect(address, *member);
        }
    };
    collect({}, *m_project.node({}));
    return all.isEmpty() ? Address() : oneOf(all);
}

QList<Address> Monkey::selectSome()
{
    QList<Address> addresses{element()};
    while (m_random.bounded(2) == 0) {
        const bool isNear = m_random.bounded(4) > 0;
        addresses += element([&](const Address &it) {
            return !isNear || editor::parentOf(it) == editor::parentOf(addresses.first());
        });
    }
    m_project.select(addresses, addresses.last());
    return editor::selectedElements(m_project);
}

editor::Position Monkey::placeFor(Tag tag)
{
    const Address parent =
        element([&](const Address &it) { return editor::placeFor(tag, {it}).has_value(); });
    const Address member = element([&](const Address &it) { return editor::ownerOf(it) == parent; });
    return {parent, m_random.bounded(3) == 0 ? Address() : member};
}

bool Monkey::speak()
{
    const editor::Speech line{.text = words(), .speaker = oneOf(QStringList{u"ada"_s, u"New One"_s, {}})};
    const editor::Speech choice{
        .tag = Tag::Choice, .text = words(), .condition = u"knocks < 2"_s, .once = true};
    const Address old = element(
        [](const Address &it) { return editor::tagAt(it) == Tag::Say || editor::tagAt(it) == Tag::Choice; });
    if (!old.isEmpty() && m_random.bounded(3) == 0)
        return editor::changeSpeech(m_project, old, editor::tagAt(old) == Tag::Say ? line : choice);
    const std::optional<editor::Position> position = editor::placeFor(Tag::Say, placeFor(Tag::Say));
    return position && editor::addSpeech(m_project, *position, m_random.bounded(2) == 0 ? line : choice);
}

bool Monkey::setValue()
{
    const Address owner =
        element([](const Address &it) { return specOf(editor::tagAt(it)).attributes.size() > 1; });
    const AttributeSpec attribute = oneOf(specOf(editor::tagAt(owner)).attributes);
    return attribute.value.kind != ValueKind::Id
           && editor::Edits(m_project).set({owner, attribute.name},
                                           m_random.bounded(4) == 0 ? QString() : words());
}

bool Monkey::edit(int kind)
{
    editor::Edits edits(m_project);
    const QList<Address> selected = selectSome();
    const StoryPtr story = m_project.story();
    switch (kind) {
    case 0:
        m_clip.emplace(*story, selected);
        return edits.remove(selected);
    case 1:
        m_clip = editor::Clip::fromJson((m_clip ? *m_clip : editor::Clip(*story, selected)).toJson());
        return editor::pasteAt(m_project, *m_clip, placeFor(m_clip->elements().front().tag));
    case 2:
        return editor::paste(m_project, editor::Clip(*story, {element()}));
    case 3:
        return editor::duplicate(m_project);
    case 4:
        return editor::moveElements(m_project, selected, placeFor(editor::tagAt(selected.first())));
    case 5:
        return editor::shiftSelection(m_project, static_cast<editor::Shift>(m_random.bounded(4)));
    case 6:
        return speak();
    case 7:
        return setValue();
    case 8:
        return edits.rename(element([](const Address &it) { return !it.last().id.isEmpty(); }),
                            u"n%1"_s.arg(m_random.bounded(1000)));
    case 9: {
        std::vector<editor::Hit> hits = editor::findText(
            story->document, {oneOf(QStringList{u"the"_s, u"e"_s, u"door"_s, u"b\" &"_s})}, 5);
        std::erase_if(hits, [](const editor::Hit &hit) { return hit.kind == editor::Hit::Kind::Fixed; });
        return editor::replaceHits(m_project, hits, words());
    }
    case 10: {
        const QStringList pictures = story->file.files->list().filter(u".svg"_s);
        return editor::moveAsset(m_project, oneOf(pictures),
                                 oneOf(QStringList{u"art/"_s, u"new art/it's"_s, u"a&b"_s}))
            .has_value();
    }
    case 11:
        return edits.add({}, editor::namedDraft(m_project, {},
                                                oneOf(std::array{Tag::Location, Tag::Character, Tag::Sheet}),
                                                words()));
    default: {
        const auto isThing = [](const Address &it) { return editor::isThing(editor::tagAt(it)); };
        const Address one = element(isThing);
        const Address other = element([&](const Address &it) { return isThing(it) && it != one; });
        return !other.isEmpty()
               && edits.setAttributes(
                   u"Align"_s, {{one, {{u"x"_s, u"7"_s}}}, {other, {{u"x"_s, u"7"_s}, {u"y"_s, u"-1"_s}}}});
    }
    }
}

} // namespace

class TestEditorArranging : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useScratchSettings(); }

    void copiesGetFreshIdsAndReferencesAmongThemFollow()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.clickRow(u"Outline"_s, u"door"_s);
        editor.clickRow(u"Outline"_s, u"key"_s, Qt::ControlModifier);
        editor.clickRow(u"Outline"_s, u"leave"_s, Qt::ControlModifier);
        editor.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(selectedIds(editor), (QStringList{u"door2"_s, u"key2"_s, u"leave2"_s}));
        QVERIFY(editor.text().contains(
            uR"(id="door2" x="316" y="116" width="100" height="200" eventClick="leave2")"));
        QVERIFY(editor.text().contains(uR"("Locked.">key2<)")
                && editor.text().contains(uR"("Locked.">key<)"));
        QCOMPARE(editor.text().count(u"knocks + 1"_s), 2);
        QCOMPARE(findings(editor.project().story()->diagnostics), QString());
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text().toUtf8(), smallStory());
    }

    void aCopyOfALocationRefersToItsOwnThings()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(
            u"main.story"_s,
            "location hall {\n worlditem key9 { }\n event e { require \"has('key9') and "
            "key9.open and thing('hall/key9').x\"\n print \"${key9.name} key9\"\n goto hall }\n}\n"));
        editor.clickRow(u"Outline"_s, u"hall"_s);
        editor.press(Qt::Key_D, Qt::ControlModifier);
        for (const QStringView part : {QStringView(u"has('key2') and key2.open and thing('hall2/key2').x"),
                                       QStringView(u"${key2.name} key9"), QStringView(u"goto hall2")})
            QVERIFY2(editor.text().contains(part), qPrintable(editor.text()));
    }

    void aCopyOfARiderIsAttachedToTheCopyOfItsCarrier()
    {
        const ScratchFolder folder;
        Driver editor(
            folder.write(u"main.story"_s,
                         "location hall {\nworlditem cart { }\nworlditem crate { attachedTo cart }\n"
                         "event load { require \"crate.attachedTo = 'cart'\"\nattach crate to cart }\n}\n"));
        editor.clickRow(u"Outline"_s, u"cart"_s);
        editor.clickRow(u"Outline"_s, u"crate"_s, Qt::ControlModifier);
        editor.clickRow(u"Outline"_s, u"load"_s, Qt::ControlModifier);
        editor.press(Qt::Key_D, Qt::ControlModifier);
        for (const QString &part :
             {u"attachedTo cart2"_s, u"crate2.attachedTo = 'cart2'"_s, u"attach crate2 to cart2"_s})
            QVERIFY2(editor.text().contains(part), qPrintable(editor.text()));
    }

    void whatIsCutKeepsItsIdInAnotherLocation()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.click({120, 420});
        editor.press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"worlditem key"));
        editor.clickRow(u"Outline"_s, u"yard"_s);
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.project().selection(),
                 (Address{{Tag::Locations}, {Tag::Location, u"yard"_s}, {Tag::WorldItem, u"key"_s}}));
        QCOMPARE(findings(editor.project().story()->diagnostics), QString());
    }

    void aPasteIntoAnotherStoryBringsWhatItNeeds()
    {
        const ScratchFolder from;
        const ScratchFolder to;
        from.write(u"art/bell.svg"_s, squareSvg("gold"));
        to.write(u"art/bell.svg"_s, squareSvg("grey"));
        {
            Driver source(from.write(
                u"main.story"_s,
                "variable rung 0\nabstract worlditem loud { picture art/bell.svg }\nlocation a {\n"
                " worlditem bell : loud { eventUse ring }\n event ring { set rung 1\n destroy bell }\n}\n"));
            source.clickRow(u"Outline"_s, u"bell"_s);
            source.press(Qt::Key_C, Qt::ControlModifier);
        }
        Driver editor(to.write(u"story.xml"_s, smallStory().replace("ghost", "bell")));
        editor.click({700, 50});
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(selectedIds(editor), QStringList(u"bell2"_s));
        QCOMPARE(findings(editor.project().story()->diagnostics), QString());
        QVERIFY(editor.text().contains(u"<destroy>bell2<") && editor.text().contains(u"art/bell-2.svg"));
        QCOMPARE(test::readFile(to.path(u"art/bell-2.svg"_s)), squareSvg("gold"));
        QCOMPARE(editor.project().document().history().count(), 1);
    }

    void whatCannotBePastedChangesNothing()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.clickRow(u"Outline"_s, u"leave"_s);
        editor.clickRow(u"Actions"_s, u"Go to"_s);
        editor.press(Qt::Key_C, Qt::ControlModifier);
        editor.clickRow(u"Outline"_s, u"key"_s);
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.says(u"'goto' cannot stand in 'hall'."_s));
        QGuiApplication::clipboard()->setText(u"words"_s);
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.says(u"The clipboard holds no elements"_s));
        QCOMPARE(editor.text().toUtf8(), smallStory());
        QVERIFY(!editor::Clip::fromJson(R"({"count":1,"nodes":[{"name":"goto"}],"links":[[5,0,1,0]]})"));
    }

    void rowsAreDraggedIntoAnotherOrder()
    {
        const ScratchFolder folder;
        const auto story = [](const QByteArray &steps) {
            return "location hall\n{\n    event chat\n    {\n" + steps + "    }\n}\n";
        };
        const QByteArray a = "        // First.\n        say   \"A\"\n";
        const QByteArray b = "        say \"B\" // second\n";
        const QByteArray c = "        print \"C\"\n";
        const QByteArray menu = "        choices { choice \"D\" { } }\n";
        Driver editor(folder.write(u"main.story"_s, story(a + b + c + menu)));
        editor.clickRow(u"Outline"_s, u"chat"_s);
        editor.clickRow(u"Actions"_s, u"A"_s);
        editor.clickRow(u"Actions"_s, u"B"_s, Qt::ShiftModifier);
        editor.dragSelectionTo(u"Actions"_s, u"Show"_s, 1);
        QCOMPARE(editor.text().toUtf8(), story(c + a + b + menu));
        editor.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(editor.text().toUtf8(), story(a + b + c + menu));

        editor.dragSelectionTo(u"Actions"_s, u"D"_s, 0.5);
        QCOMPARE(editor.rows(u"Actions"_s).sliced(2, 3), (QStringList{u"D"_s, u"A"_s, u"B"_s}));
        editor.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(editor.project().selection().size(), 4);
        editor.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(editor.project().selection().size(), 6);
        editor.dragSelectionTo(u"Actions"_s, u"Show"_s, 0, Qt::CopyAction);
        QCOMPARE(editor.rows(u"Actions"_s).count(u"B"_s), 2);

        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.press(Qt::Key_Delete);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.rows(u"Actions"_s).size(), 1);
    }

    void theOutlineTakesDropsWithinAndBetweenLocations()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.clickRow(u"Outline"_s, u"ghost"_s);
        editor.dragSelectionTo(u"Outline"_s, u"key"_s, 0);
        QVERIFY(editor.text().indexOf(u"id=\"ghost") < editor.text().indexOf(u"id=\"key"));
        editor.dragSelectionTo(u"Outline"_s, u"yard"_s, 0.5);
        QCOMPARE(editor.project().selection(),
                 (Address{{Tag::Locations}, {Tag::Location, u"yard"_s}, {Tag::WorldItem, u"ghost"_s}}));
        QCOMPARE(editor.text().count(u"ghost"_s), 1);
        editor.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(selectedIds(editor), (QStringList{u"gate"_s, u"ghost"_s, u"out"_s}));
    }

    void severalThingsAreSelectedAndMovedInTheScene()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, boxes()));
        editor.drag({50, 50}, {450, 300});
        QCOMPARE(selectedIds(editor), (QStringList{u"a"_s, u"b"_s}));
        editor.click({620, 470}, Qt::ShiftModifier);
        editor.click({340, 215}, Qt::ShiftModifier);
        QCOMPARE(selectedIds(editor), (QStringList{u"a"_s, u"c"_s}));
        editor.drag({125, 125}, {145, 95});
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.text().toUtf8(),
                 boxes().replace("100 y 100", "121 y 70").replace("600 y 450", "621 y 420"));
        QCOMPARE(editor.project().document().history().count(), 2);

        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.trigger(u"Align Right Edges"_s);
        editor.trigger(u"Align Top Edges"_s);
        QCOMPARE(editor.text().toUtf8(), boxes()
                                             .replace("100 y 100", "611 y 70")
                                             .replace("300 y 200", "581 y 70")
                                             .replace("600 y 450", "621 y 70"));
    }

    void thingsSnapToEachOtherAndToTheGrid()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, boxes()));
        editor.drag({125, 125}, {327, 361});
        QVERIFY(editor.text().contains(u"a { x 300 y 336"));
        editor.drag({325, 361}, {327, 391}, Qt::ControlModifier);
        QVERIFY(editor.text().contains(u"a { x 302 y 366"));
        editor.trigger(u"Snap to Grid"_s);
        editor.drag({327, 391}, {132, 132});
        QVERIFY(editor.text().contains(u"a { x 110 y 110"));
    }

    void aNewRoomGetsAFileWhereEachHasOne()
    {
        const ScratchFolder folder;
        for (const auto &[path, content] : manor().asKeyValueRange())
            folder.write(path, content);
        const auto before = filesIn(folder.path());
        Driver editor(folder.path());
        editor.willType(u"Wine Cellar"_s);
        editor.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(editor.selected(), u"wine_cellar"_s);
        QVERIFY(editor::Edits(editor.project()).add({}, editor::draft(Tag::Table, {{u"id"_s, u"bells"_s}})));
        editor.trigger(u"Save"_s);
        auto expected = before;
        expected[u"main.story"_s]
            .replace("yard.story\"\n", "yard.story\"\ninclude \"rooms/wine_cellar.story\"\n")
            .append("\ntable bells\n");
        expected[u"rooms/wine_cellar.story"_s] =
            "location wine_cellar\r\n{\r\n    name \"Wine Cellar\"\r\n}\r\n";
        QCOMPARE(filesIn(folder.path()), expected);
        editor.trigger(u"Undo Add bells"_s);
        editor.trigger(u"Undo Add wine_cellar"_s);
        editor.trigger(u"Save"_s);
        QCOMPARE(filesIn(folder.path()), before);
    }

    void randomEditsParseAndAreUndoneToTheByte_data()
    {
        QTest::addColumn<bool>("isXml");
        QTest::newRow("script") << false;
        QTest::newRow("xml") << true;
    }

    /// LATCHKEY_EDIT_SEEDS asks for more seeds.
    void randomEditsParseAndAreUndoneToTheByte()
    {
        QFETCH(bool, isXml);
        constexpr int edits = 40;
        const int seeds = std::max(qEnvironmentVariableIntValue("LATCHKEY_EDIT_SEEDS"), 25);
        const QByteArray xml =
            convertStory(scriptFrom(manor()[u"main.story"_s], manor())->file, u"story.xml"_s)
                .value()
                .toUtf8();
        std::array<int, Monkey::kinds> made{};
        for (int seed = 0; seed < seeds; ++seed) {
            const ScratchFolder folder;
            // Every other XML story is all on one line, or has a byte-order mark and CR LF.
            const QByteArray laidOut = seed % 3 == 0 ? xml
                                       : seed % 3 == 1
                                           ? QByteArray(xml).replace('\n', "").replace('\t', "")
                                           : "\xef\xbb\xbf" + QByteArray(xml).replace('\n', "\r\n");
            for (const auto &[path, content] :
                 (isXml ? QHash<QString, QByteArray>{{u"story.xml"_s, laidOut}} : manor()).asKeyValueRange())
                folder.write(path, content);
            folder.write(u"art/ada.svg"_s, squareSvg("red"));
            folder.write(u"art/key.svg"_s, squareSvg("gold"));
            folder.write(u"a.scenario"_s, "take key\ntalk tom\nchoose key\nchoose Bye.\n");
            const auto original = filesIn(folder.path());
            editor::Project project(*StoryFile::open(folder.path()));
            QCOMPARE(findings(project.story()->diagnostics), QString());
            QUndoStack &history = project.document().history();
            const auto texts = [&] {
                QMap<QString, QString> all;
                for (const auto &[path, buffer] : project.document().buffers().asKeyValueRange()) {
                    if (!buffer.text.isEmpty())
                        all.insert(path, buffer.text);
                }
                return all;
            };

            Monkey monkey(project, seed);
            QList<QMap<QString, QString>> versions{texts()};
            for (int step = 0; step < edits; ++step) {
                const int kind = (step * 5 + seed) % Monkey::kinds;
                const bool isMade = monkey.edit(kind);
                project.loadNow();
                const QString where = u"seed %1, step %2, kind %3\n"_s.arg(seed).arg(step).arg(kind);
                QVERIFY2(!project.isBroken(), qPrintable(where + findings(project.latest()->diagnostics)
                                                         + texts().values().join(u'\n')));
                const qsizetype steps = history.count() - (versions.size() - 1);
                QVERIFY2(steps == 0 ? texts() == versions.last() : isMade && steps == 1, qPrintable(where));
                made.at(kind) += static_cast<int>(steps);
                if (steps == 1)
                    versions += texts();
                if (step == edits / 2)
                    QVERIFY(project.document().save());
            }
            for (; history.canUndo(); history.undo())
                QCOMPARE(texts(), versions.at(history.index()));
            QVERIFY(project.document().save());
            QCOMPARE(filesIn(folder.path()), original);
            history.setIndex(history.count());
            QCOMPARE(texts(), versions.last());
        }
        for (const int count : made)
            QCOMPARE_GE(count, seeds / 5);
    }
};

QTEST_MAIN(TestEditorArranging)
#include "tst_editorarranging.moc"

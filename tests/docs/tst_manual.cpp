#include "scenario/scenario.h"
#include "support/program.h"
#include "support/scratchfolder.h"
#include "support/smallexport.h"
#include "support/stories.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QStringList pages()
{
    QStringList paths(sourcePath(u"README.md"_s));
    for (const QString &folder : {u"docs"_s, u"stories"_s}) {
        for (QDirIterator files(sourcePath(folder), {u"*.md"_s}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths += files.next();
    }
    paths.sort();
    return paths;
}

QString textOf(const QString &page)
{
    return QString::fromUtf8(readFile(page));
}

const QRegularExpression &fence()
{
    static const QRegularExpression pattern(uR"(^```(\w*)\n(.*?)^```$)"_s,
                                            QRegularExpression::MultilineOption
                                                | QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

/// A row for each example whose fence has a language that \a languages matches. Its story is the last one
/// that the page has shown by then, if any.
void addExamples(const QString &languages, const QStringList &searched = pages())
{
    QTest::addColumn<QString>("example");
    QTest::addColumn<QString>("story");
    const QRegularExpression wanted(QRegularExpression::anchoredPattern(languages));
    for (const QString &page : searched) {
        const QString text = textOf(page);
        QString story;
        for (const QRegularExpressionMatch &match : fence().globalMatch(text)) {
            if (match.captured(1) == u"xml" || match.captured(1) == u"story")
                story = match.captured(2);
            if (wanted.match(match.captured(1)).hasMatch()) {
                QTest::addRow("%s:%d", qPrintable(QDir(sourcePath({})).relativeFilePath(page)),
                              int(text.first(match.capturedStart()).count(u'\n')) + 1)
                    << match.captured(2) << story;
            }
        }
    }
}

QStringList anchorsOf(const QString &page)
{
    static const QRegularExpression heading(u"^#+ (.*)"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression dropped(uR"([^\w -])"_s);
    QStringList anchors;
    for (const QRegularExpressionMatch &match : heading.globalMatch(textOf(page).remove(fence())))
        anchors += match.captured(1).toLower().remove(dropped).replace(u' ', u'-');
    return anchors;
}

/// Runs \a lines where the project's stories lie, with the stories that the manual takes for granted.
/// What would open a window only has its options parsed and its story checked.
Finished runInShell(const QString &lines)
{
    const ScratchFolder folder;
    const auto files = smallExport(uR"([2, "Other", false])"_s);
    for (const auto &[path, content] : files.asKeyValueRange())
        folder.write(u"my-export/"_s + path, content);
    const bool makesItsStory = lines.contains(u"new my-story") || lines.contains(u"-o my-story\n");
    const QString script = uR"(
        set -euo pipefail
        program=$0
        latchkey() {
            if [[ $1 == play || $1 == edit ]]; then "$program" "$@" --help >/dev/null && "$program" check "$2"
            elif [[ $1 == verify ]]; then "$program" "$@" --seconds 3600 # No test measures time.
            else "$program" "$@"; fi
        }
        cd "$1"
        cp -r "$2/docs" "$2/stories" .
        )"_s + (makesItsStory ? QString() : u"latchkey new my-story >/dev/null 2>&1\n"_s);
    return runProgram({u"-c"_s, script + lines, programPath(), folder.path(), sourcePath({})}, {}, u"bash"_s);
}

// An example that is only a part of a story is put into one.

QByteArray completeXml(const QByteArray &fragment)
{
    if (fragment.startsWith("<story"))
        return fragment;
    const bool isWhen = fragment.startsWith("<when");
    return "<story>" + (isWhen ? "" : fragment) + R"(<locations><location id="hall">
        <hitboxes><hitbox id="bell"/><hitbox id="keeper"/></hitboxes>
        <events><test><block>)"
           + (isWhen ? fragment : "") + "</block></test></events></location></locations></story>";
}

QByteArray completeScript(const QByteArray &fragment)
{
    if (fragment.startsWith("location ") || fragment.contains("\nlocation "))
        return fragment;
    if (fragment.startsWith("hitbox"))
        return "location hall {\n" + fragment + '}';
    return fragment + "location hall { }";
}

StoryPtr storyOf(const QString &example)
{
    const QByteArray text = example.toUtf8();
    if (text.startsWith("<object"))
        return storyFrom(completeXml({}), {{u"objects/money/coin.xml"_s, text}});
    const QByteArray spriteSheet = R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}],
        "meta": {"frameTags": [{"name": "sit-right", "from": 0, "to": 0}]}})";
    const QHash<QString, QByteArray> others{{u"art/ada.json"_s, spriteSheet}};
    return text.startsWith('<') ? storyFrom(completeXml(text), others)
                                : scriptFrom(completeScript(text), others);
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    void linksLeadSomewhere()
    {
        static const QRegularExpression link(uR"(\]\(([^)#:]*)(?:#([^)]*))?\))"_s);
        QStringList broken;
        for (const QString &page : pages()) {
            for (const QRegularExpressionMatch &match : link.globalMatch(textOf(page))) {
                const QString target =
                    match.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(match.captured(1));
                if (!QFileInfo::exists(target)
                    || (match.hasCaptured(2) && !anchorsOf(target).contains(match.captured(2))))
                    broken += QFileInfo(page).fileName() + u' ' + match.captured();
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    }

    void theReadmeListsEveryPage()
    {
        const QString readme = textOf(sourcePath(u"README.md"_s));
        for (const QString &page : QDir(sourcePath(u"docs"_s)).entryList({u"*.md"_s}))
            QVERIFY2(readme.contains(u"(docs/%1)"_s.arg(page)), qPrintable(page));
    }

    void everyExampleNamesItsLanguage()
    {
        const QStringList known = u"sh console xml story scenario text json"_s.split(u' ');
        for (const QString &page : pages()) {
            for (const QRegularExpressionMatch &match : fence().globalMatch(textOf(page)))
                QVERIFY2(known.contains(match.captured(1)), qPrintable(page + u'\n' + match.captured()));
        }
    }

    // Lines that build or install the project would take minutes, or change the machine.
    void commandsRun_data() { addExamples(u"sh"_s); }
    void commandsRun()
    {
        QFETCH(QString, example);
        QStringList lines;
        for (const QString &line : example.split(u'\n', Qt::SkipEmptyParts)) {
            const QString program = line.section(u' ', 0, 0);
            if (program == u"latchkey")
                lines += line;
            else if (program.contains(u'/'))
                QVERIFY2(QFileInfo(sourcePath(program)).isExecutable(), qPrintable(line));
            else
                QVERIFY2(program == u"cmake" || program == u"sudo", qPrintable(line));
        }
        const Finished finished = runInShell(lines.join(u'\n') + u'\n');
        QVERIFY2(finished.status == 0, qPrintable(finished.out + finished.err));
    }

    void transcriptsAreTrue_data() { addExamples(u"console"_s); }
    void transcriptsAreTrue()
    {
        QFETCH(QString, example);
        QVERIFY(example.startsWith(u"$ "));
        QCOMPARE(runInShell(example.section(u'\n', 0, 0).mid(2)).out.trimmed(),
                 example.section(u'\n', 1).trimmed());
    }

    void storiesCompile_data() { addExamples(u"xml|story"_s); }
    void storiesCompile()
    {
        QFETCH(QString, example);
        QCOMPARE(findings(storyOf(example)->diagnostics), QString());
    }

    void scenariosPass_data() { addExamples(u"scenario"_s); }
    void scenariosPass()
    {
        QFETCH(QString, example);
        QFETCH(QString, story);
        const ScenarioResult result =
            runScenario(story.isEmpty() ? storyAt(sourcePath(u"docs/examples/shed"_s)) : storyOf(story),
                        Source(u"a.scenario"_s, u"a.scenario"_s, example.toUtf8()));
        QCOMPARE(findings(result.problems), QString());
    }

    // The recipes take their pictures from the story that `new --walking` makes.
    void recipesAreCleanAndCanBeWon_data() { addExamples(u"story"_s, {sourcePath(u"docs/recipes.md"_s)}); }
    void recipesAreCleanAndCanBeWon()
    {
        QFETCH(QString, example);
        const ScratchFolder folder;
        const QString recipe = folder.write(u"main.story"_s, example.toUtf8());
        const Finished finished = runInShell(uR"(
            latchkey new my-story --walking
            rm my-story/story.xml
            cp '%1' my-story
            latchkey check my-story
            latchkey verify my-story
            )"_s.arg(recipe));
        const QString output = finished.out + finished.err;
        QVERIFY2(finished.status == 0 && !output.contains(u": warning:"), qPrintable(output));
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "tst_manual.moc"

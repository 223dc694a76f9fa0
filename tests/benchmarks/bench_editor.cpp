#include "editor/window/editorwindow.h"
#include "player/playwidget.h"
#include "support/benchmark.h"
#include "support/paths.h"
#include "support/scratchfolder.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTimer>
#include <QTreeWidget>

using namespace latchkey;
using namespace Qt::StringLiterals;

namespace {

constexpr int runs = 5;

double millisecondsOf(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Runs the event loop, and gives the longest time for which it did not answer.
double longestHoldUp(std::chrono::milliseconds duration)
{
    double longest = 0;
    QElapsedTimer gap;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        longest = std::max(longest, millisecondsOf(gap));
        gap.start();
    });
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    gap.start();
    pulse.start(1);
    loop.exec();
    return std::max(longest, millisecondsOf(gap));
}

void postKey(QWidget *widget, QChar character)
{
    const bool isEnter = character == u'\n';
    QApplication::postEvent(widget,
                            new QKeyEvent(QEvent::KeyPress, isEnter ? Qt::Key_Return : Qt::Key_unknown, {},
                                          isEnter ? u"\r"_s : QString(character)));
}

void placeCursor(QPlainTextEdit *edit, const QString &after, qsizetype from = 0)
{
    QTextCursor cursor = edit->textCursor();
    cursor.setPosition(static_cast<int>(edit->toPlainText().indexOf(after, from) + after.size()));
    edit->setTextCursor(cursor);
    edit->setFocus();
    longestHoldUp(std::chrono::seconds(1));
}

/// A copy of a reference story, open in the editor with its preview playing.
struct Session
{
    explicit Session(const QString &name)
        : path(folder.write(name, test::readFile(test::sharedPath(u"cases/verify/"_s + name))))
        , project(StoryFile::open(path).value())
    {
        window.resize(1440, 900);
        window.show();
        for (QAction *action : window.findChildren<QAction *>()) {
            if (action->shortcut() == Qt::Key_F5)
                action->trigger();
        }
        for (QPlainTextEdit *edit : window.findChildren<QPlainTextEdit *>()) {
            if (edit->accessibleName().contains(name))
                source = edit;
        }
    }

    /// From \a change until the preview has been painted with it.
    double untilShown(const std::function<void()> &change) const
    {
        double best = std::numeric_limits<double>::infinity();
        for (int run = 0; run < runs; ++run) {
            longestHoldUp(std::chrono::milliseconds(300));
            QEventLoop loop;
            QObject::connect(player, &PlayWidget::stateChanged, &loop, &QEventLoop::quit);
            best = std::min(best, test::bestMilliseconds(1, [&] {
                                change();
                                loop.exec();
                                QApplication::processEvents();
                            }));
        }
        return best;
    }

    test::ScratchFolder folder;
    QString path;
    editor::Project project;
    editor::EditorWindow window{project};
    PlayWidget *player = window.findChild<PlayWidget *>();
    QPlainTextEdit *source = nullptr;
};

void reportReload()
{
    constexpr double aim = 100;
    const QString name = u"chapters-100.xml"_s;
    Session session(name);
    placeCursor(session.source, u"<description>This"_s);
    const double loading =
        test::bestMilliseconds(runs, [&] { std::ignore = loadStory(*StoryFile::open(session.path)); });
    const auto report = [&](const std::string &subject, double milliseconds) {
        test::report(
            {subject, milliseconds, "ms", "loading the story alone", loading, "100 ms", milliseconds <= aim});
    };
    QByteArray content = test::readFile(session.path);
    report("Editor: a save of chapters-100 by another program reaches the preview",
           session.untilShown([&] { session.folder.write(name, content.replace("is room0", "is room0!")); }));
    report("Editor: a key typed in chapters-100 reaches the preview",
           session.untilShown([&] { postKey(session.source, u'x'); }));
}

/// Types prose, markup and a comment, with pauses in which a load can come back. Gives the best of the worst.
double worstHoldUp(QPlainTextEdit *edit)
{
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        double worst = 0;
        for (const QString &burst : {u"Some"_s, u" words"_s, u"\n<!-- a"_s, u" -->"_s, u"<p>b</p>"_s}) {
            for (const QChar character : burst) {
                postKey(edit, character);
                worst = std::max(worst, longestHoldUp(std::chrono::milliseconds(80)));
            }
            worst = std::max(worst, longestHoldUp(std::chrono::milliseconds(600)));
        }
        best = std::min(best, worst);
    }
    return best;
}

void reportTyping()
{
    constexpr double aim = 50;
    const Session session(u"chapters-1000.xml"_s);
    const QString text = session.source->toPlainText();
    placeCursor(session.source, u"<description>"_s, text.size() / 2);
    const double inEditor = worstHoldUp(session.source);

    QPlainTextEdit bare(text);
    bare.resize(session.source->size());
    bare.show();
    placeCursor(&bare, u"<description>"_s, text.size() / 2);
    test::report({"Editor: the longest hold-up while typing in chapters-1000, with the preview playing",
                  inEditor, "ms", "a bare QPlainTextEdit", worstHoldUp(&bare), "50 ms", inEditor <= aim});
}

/// Two speakers, and a menu after every twenty lines.
QByteArray longDialogue(int lines)
{
    QByteArray text = "character ada { }\ncharacter tom { }\nlocation bar\n{\nevent chat\n{\nchoices\n{\n";
    for (int line = 0; line < lines; ++line) {
        if (line % 20 == 0)
            text +=
                QByteArray(line > 0 ? "}\n" : "") + "choice \"Topic " + QByteArray::number(line) + "\"\n{\n";
        text += "say \"" + QByteArray("This line is of some length. ").repeated(1 + line % 6) + "\" speaker "
                + (line % 2 == 0 ? "ada\n" : "tom\n");
    }
    return text + "}\n}\n}\n}\n";
}

void reportDialogue()
{
    constexpr double aim = 200;
    const test::ScratchFolder folder;
    const QByteArray text = longDialogue(2000);
    const StoryFile file = StoryFile::open(folder.write(u"main.story"_s, text)).value();
    double opening = std::numeric_limits<double>::infinity();
    double entering = opening;
    for (int run = 0; run < runs; ++run) {
        editor::Project project(file);
        editor::EditorWindow window(project);
        window.resize(1440, 900);
        window.show();
        longestHoldUp(std::chrono::milliseconds(300));
        opening = std::min(opening, test::bestMilliseconds(1, [&] {
                               project.select(project.location() + editor::Address{{Tag::Event, u"chat"_s}});
                               QApplication::processEvents();
                           }));
        for (const QChar character : u"Hello"_s) {
            postKey(QApplication::focusWidget(), character);
            QApplication::processEvents();
        }
        entering = std::min(entering, test::bestMilliseconds(1, [&] {
                                postKey(QApplication::focusWidget(), u'\n');
                                QApplication::processEvents();
                            }));
        if (!project.document().isModified())
            qFatal("The line has not been entered.");
        // Or the next window would offer to recover the line.
        project.document().history().undo();
    }
    const double bare = test::bestMilliseconds(runs, [&] {
        QTreeWidget list;
        for (const QByteArray &line : text.split('\n'))
            list.addTopLevelItem(new QTreeWidgetItem({QString::fromUtf8(line)}));
        list.resize(860, 600);
        list.show();
        QApplication::processEvents();
    });
    test::report({"Editor: a dialogue of 2,000 lines opens", opening, "ms",
                  "its source in a bare QTreeWidget", bare, "200 ms", opening <= aim});
    test::report({"Editor: Enter adds a line to it", entering, "ms", "loading the story alone",
                  test::bestMilliseconds(runs, [&] { std::ignore = loadStory(file); }), "200 ms",
                  entering <= aim});
}

} // namespace

int main(int argc, char **argv)
{
    const test::ScratchFolder home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    const QApplication application(argc, argv);
    reportDialogue();
    if (!test::hasShared()) {
        qWarning("The editor's benchmark needs the reference cases: set LATCHKEY_SHARED_DIR.");
        return 0;
    }
    reportReload();
    reportTyping();
}

#include "cli/application.h"

#include "format/languages.h"
#include "media/files/cutout.h"
#include "media/picture.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QThreadPool>

#include <algorithm>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

using Needs = Subcommand::Needs;

Application *current = nullptr;

std::unique_ptr<QCoreApplication> makeApplication(Needs needs, int &argc, char **argv)
{
    // The remarks of Qt's image decoders name no file. A picture that cannot be shown gets our own message.
    const QString logRules = u"qt.gui.imageio*=false\nqt.gui.icc=false\n"_s;
    QLoggingCategory::setFilterRules(logRules);
    if (needs == Needs::Core)
        return std::make_unique<QCoreApplication>(argc, argv);
    if (needs == Needs::Display) {
        // While Qt waits for the display.
        QThreadPool::globalInstance()->start(warmUpPictures);
        return std::make_unique<QApplication>(argc, argv);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt complains of a missing XDG_RUNTIME_DIR, as on a build server, although nothing here needs one.
    QLoggingCategory::setFilterRules(logRules + u"default.warning=false"_s);
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    QLoggingCategory::setFilterRules(logRules);
    return application;
}

} // namespace

Application::Application(Needs needs, int &argc, char **argv)
    : m_argc(argc)
    , m_argv(argv)
{
    current = this;
    start(needs);
}

Application::~Application()
{
    current = nullptr;
}

void Application::prepareToDraw(const LoadedStory &story)
{
    QSet<QString> names;
    for (const CrossReference::FileUse &use : story.crossReference.files) {
        if (use.kind == ValueKind::Picture)
            names += Cutout::named(use.name).file;
    }
    const auto exists = [&](const QString &name) { return story.file.files->find(name).has_value(); };
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()) && std::ranges::any_of(names, exists))
        current->start(Needs::Painting);
}

void Application::start(Needs needs)
{
    m_application.reset();
    m_application = makeApplication(needs, m_argc, m_argv);
    QCoreApplication::setApplicationName(u"latchkey"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(LATCHKEY_VERSION));
    installAppLanguage({});
}

} // namespace latchkey::cli

#include "editor/window/webexport.h"

#include "editor/tr.h"
#include "editor/window/questions.h"
#include "export/web/sitewriter.h"

#include <QFileDialog>
#include <QProgressDialog>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

QString title()
{
    return Tr::tr("Export for the Web");
}

/// Empty if the author cancels.
QString askForPath(QWidget &window, const QString &suggestion)
{
    const QMap<QString, QString> suffixes{{Tr::tr("A zip archive, as for itch.io (*.zip)"), u".zip"_s},
                                          {Tr::tr("One page, which needs no server (*.html)"), u".html"_s}};
    QString filter;
    const QString path =
        QFileDialog::getSaveFileName(&window, title(), suggestion, suffixes.keys().join(u";;"), &filter,
                                     QFileDialog::DontConfirmOverwrite);
    const bool hasSuffix = std::ranges::any_of(
        suffixes, [&](const QString &it) { return path.endsWith(it, Qt::CaseInsensitive); });
    return path.isEmpty() || hasSuffix ? path : path + suffixes.value(filter, u".zip"_s);
}

/// Gives the warnings.
Result<QStringList> exportTo(const LoadedStory &story, const QString &path, const ExportProgress &progress)
{
    const StoryContents contents = contentsOf(story);
    if (const auto error = std::ranges::find(contents.findings, Severity::Error, &Diagnostic::severity);
        error != contents.findings.end())
        return failure(error->toString());
    return buildSite(story, contents, progress).and_then([&](const Site &site) {
        return writeSite(site, path).map([&] { return site.warnings; });
    });
}

} // namespace

void WebExport::ask()
{
    emit m_project.inputWanted();
    m_project.catchUp();
    const StoryPtr story = m_project.latest();
    if (!story->isPlayable() || hasErrors(story->diagnostics)) {
        complain(&m_window, title(), Tr::tr("The story has errors, so it is not exported; see Problems."));
        return;
    }
    const QString path = askForPath(m_window, QFileInfo(story->file.origin).path() + u"-web"_s);
    if (path.isEmpty())
        return;
    if (isFreeForExport(path))
        start(story, path);
    else
        complain(&m_window, title(),
                 Tr::tr("'%1' exists, and is not an earlier export. Choose another name.").arg(path));
}

void WebExport::start(const StoryPtr &story, const QString &path)
{
    // It lives as long as the window, since the job may still report to it after it is cancelled.
    auto *dialog =
        new QProgressDialog(Tr::tr("Converting pictures and sounds…"), Tr::tr("Cancel"), 0, 0, &m_window);
    dialog->setWindowTitle(title());
    dialog->setWindowModality(Qt::WindowModal);
    dialog->show();
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, [this] { m_job.cancel(); });

    m_job.start([this, story, path, dialog](const BackgroundJob::IsCancelled &isCancelled) {
        const Result<QStringList> warnings = exportTo(*story, path, [&](qsizetype done, qsizetype all) {
            QMetaObject::invokeMethod(dialog, [dialog, done, all] {
                if (!dialog->isVisible())
                    return;
                dialog->setMaximum(static_cast<int>(all) + 1);
                dialog->setValue(static_cast<int>(done));
            });
            return !isCancelled();
        });
        return [this, path, dialog, warnings] {
            dialog->reset();
            if (!warnings)
                complain(&m_window, title(), warnings.error());
            else
                emit m_project.noticed(
                    (QStringList(Tr::tr("The story is exported to %1.").arg(path)) + *warnings).join(u' '));
        };
    });
}

} // namespace latchkey::editor

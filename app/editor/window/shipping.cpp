#include "editor/window/shipping.h"

#include "editor/tr.h"
#include "editor/window/questions.h"
#include "export/storypack.h"
#include "export/web/sitewriter.h"

#include <QFileDialog>
#include <QProgressDialog>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

/// Empty if the author cancels.
QString askForSite(QWidget &window, const QString &title, const QString &suggestion)
{
    const QMap<QString, QString> suffixes{{Tr::tr("A zip archive, as for itch.io (*.zip)"), u".zip"_s},
                                          {Tr::tr("One page, which needs no server (*.html)"), u".html"_s}};
    QString filter;
    const QString path = QFileDialog::getSaveFileName(&window, title, suggestion, suffixes.keys().join(u";;"),
                                                      &filter, QFileDialog::DontConfirmOverwrite);
    const bool hasSuffix = std::ranges::any_of(
        suffixes, [&](const QString &it) { return path.endsWith(it, Qt::CaseInsensitive); });
    return path.isEmpty() || hasSuffix ? path : path + suffixes.value(filter, u".zip"_s);
}

bool isPackOf(const LoadedStory &story, const QString &path)
{
    const Result<StoryFile> file = StoryFile::open(path);
    return file && file->packed && isSameStory(*loadStory(*file), story);
}

} // namespace

StoryPtr Shipping::storyWithoutErrors(const QString &title)
{
    emit m_project.commitRequested();
    m_project.loadNow();
    StoryPtr story = m_project.latest();
    if (story->isPlayable() && !hasErrors(story->diagnostics))
        return story;
    showWarning(&m_window, title, Tr::tr("The story has errors that must be mended first; see Problems."));
    return nullptr;
}

void Shipping::askAndPack()
{
    const QString title = Tr::tr("Pack the Story");
    const QString suffix = u".latchkey"_s;
    const StoryPtr story = storyWithoutErrors(title);
    if (!story)
        return;
    QString path = QFileDialog::getSaveFileName(
        &m_window, title, QFileInfo(story->file.origin).path() + suffix, Tr::tr("Packs (*.latchkey)"),
        nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    if (!path.endsWith(suffix, Qt::CaseInsensitive))
        path += suffix;
    if (QFileInfo::exists(path) && !isPackOf(*story, path)) {
        showWarning(&m_window, title,
                    Tr::tr("'%1' exists, and is not a pack of this story. Choose another name.").arg(path));
        return;
    }
    start(title, story, Tr::tr("The story is packed into %1.").arg(path),
          [story, path](const StoryContents &contents, const ExportProgress &) {
              return packStory(story->file, contents.paths(), path).map([] { return QStringList(); });
          });
}

void Shipping::askAndExport()
{
    const QString title = Tr::tr("Export for the Web");
    const StoryPtr story = storyWithoutErrors(title);
    const QString path =
        story ? askForSite(m_window, title, QFileInfo(story->file.origin).path() + u"-web"_s) : QString();
    if (path.isEmpty())
        return;
    if (!isFreeForExport(path)) {
        showWarning(&m_window, title,
                    Tr::tr("'%1' exists, and is not an earlier export. Choose another name.").arg(path));
        return;
    }
    start(title, story, Tr::tr("The story is exported to %1.").arg(path),
          [story, path](const StoryContents &contents, const ExportProgress &progress) {
              return buildSite(*story, contents, progress).and_then([&](const WebSite &site) {
                  return writeSite(site, path).map([&] { return site.warnings; });
              });
          });
}

void Shipping::start(const QString &title, const StoryPtr &story, const QString &success, const Writer &write)
{
    // It lives as long as the window, since the job may still report to it after it is cancelled.
    auto *dialog =
        new QProgressDialog(Tr::tr("Writing pictures and sounds…"), Tr::tr("Cancel"), 0, 0, &m_window);
    dialog->setWindowTitle(title);
    dialog->setWindowModality(Qt::WindowModal);
    dialog->show();
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, [this] { m_job.cancel(); });

    m_job.start([=, this](const BackgroundJob::IsCancelled &isCancelled) {
        const ExportProgress progress = [&](qsizetype done, qsizetype all) {
            QMetaObject::invokeMethod(dialog, [dialog, done, all] {
                if (!dialog->isVisible())
                    return;
                dialog->setMaximum(static_cast<int>(all) + 1);
                dialog->setValue(static_cast<int>(done));
            });
            return !isCancelled();
        };
        const StoryContents contents = contentsToShip(*story);
        const auto error = std::ranges::find(contents.findings, Severity::Error, &Diagnostic::severity);
        const Result<QStringList> warnings =
            error == contents.findings.end() ? write(contents, progress) : failure(error->toString());
        return [this, title, success, dialog, warnings] {
            dialog->reset();
            if (warnings)
                emit m_project.noticePosted((QStringList(success) + *warnings).join(u' '));
            else
                showWarning(&m_window, title, warnings.error());
        };
    });
}

} // namespace latchkey::editor

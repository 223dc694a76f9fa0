#include "editor/window/storychoice.h"

#include "editor/project/starter.h"
#include "editor/tr.h"
#include "editor/window/questions.h"

#include <QFileDialog>

namespace latchkey::editor {

namespace {

std::optional<StoryFile> askUntilOpened(QWidget *window, const std::function<QString()> &askForPath,
                                        const std::function<Result<StoryFile>(const QString &)> &open)
{
    for (QString path = askForPath(); !path.isEmpty(); path = askForPath()) {
        const Result<StoryFile> file = open(path);
        if (file)
            return *file;
        showWarning(window, Tr::tr("No Story to Edit"), file.error());
    }
    return std::nullopt;
}

} // namespace

Result<StoryFile> openForEditing(const QString &path)
{
    return StoryFile::open(path).and_then([&](const StoryFile &file) -> Result<StoryFile> {
        if (file.packed)
            return failure(Tr::tr("'%1' is packed; edit the folder that it was made from").arg(path));
        return file.files->read(file.mainPath).map([&](const QByteArray &) { return file; });
    });
}

std::optional<StoryFile> askForNewStory(QWidget *window)
{
    const std::optional<int> answer =
        ask(window, Tr::tr("New Story"),
            Tr::tr("Does the player look at the scenes in the first person, or walk a hero through them?"),
            {Tr::tr("&First Person"), Tr::tr("&Walking Hero")});
    if (!answer)
        return std::nullopt;
    const Starter starter = answer == 0 ? Starter::FirstPerson : Starter::Walking;
    return askUntilOpened(
        window,
        [window] {
            return QFileDialog::getSaveFileName(window, Tr::tr("Name a Folder for the New Story"),
                                                Tr::tr("my-story"), {}, nullptr,
                                                QFileDialog::DontConfirmOverwrite);
        },
        [starter](const QString &folder) {
            return writeStarterStory(folder, starter).and_then([&] { return openForEditing(folder); });
        });
}

std::optional<StoryFile> askForExistingStory(QWidget *window)
{
    return askUntilOpened(
        window,
        [window] {
            return QFileDialog::getOpenFileName(window, Tr::tr("Open a Story"), {},
                                                Tr::tr("Stories (*.xml *.story)"));
        },
        openForEditing);
}

std::optional<StoryFile> askForAnyStory()
{
    const std::optional<int> answer =
        ask(nullptr, Tr::tr("Latchkey"), Tr::tr("Begin a new story, or open one of yours?"),
            {Tr::tr("&New Story…"), Tr::tr("&Open…")});
    if (!answer)
        return std::nullopt;
    return answer == 0 ? askForNewStory(nullptr) : askForExistingStory(nullptr);
}

} // namespace latchkey::editor

#pragma once

#include "editor/project/project.h"
#include "format/translation/tsfile.h"

#include <QTimer>
#include <QWidget>

class QTableWidget;
class QTreeWidget;

namespace latchkey::editor {

/// The story's languages with their progress, and the texts of one of them to translate. The files are part
/// of the document, so changes to them are undone and saved with all others.
class TranslationsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit TranslationsPanel(Project &project, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void listLanguages();
    void listTexts();
    [[nodiscard]] QString language() const;
    /// The file of \a language with all the texts that the story has now. Nothing if it cannot be read.
    [[nodiscard]] std::optional<TsFile> upToDate(const QString &language) const;
    bool store(const QString &label, const QString &language, const TsFile &file);
    void askForLanguage();
    void updateFiles();
    void translate(int row, const QString &text);

    Project &m_project;
    QTreeWidget *m_languages;
    QTableWidget *m_texts;
    QTimer m_fitting;
    bool m_isUpdating = false;
};

} // namespace latchkey::editor

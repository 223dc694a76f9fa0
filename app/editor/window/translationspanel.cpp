#include "editor/window/translationspanel.h"

#include "editor/project/edits.h"
#include "editor/window/controls.h"
#include "format/translation/storytranslation.h"
#include "format/translation/updating.h"

#include <QApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTableWidget>
#include <QTreeWidget>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

std::vector<TsMessage> liveMessages(const std::optional<TsFile> &file)
{
    std::vector<TsMessage> messages = file ? file->messages() : std::vector<TsMessage>();
    std::erase_if(messages,
                  [](const TsMessage &message) { return message.state() == TsMessage::State::Vanished; });
    return messages;
}

} // namespace

TranslationsPanel::TranslationsPanel(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_languages(new QTreeWidget)
    , m_texts(new QTableWidget(0, 2))
{
    QAction *add = makeAction(this, tr("Add Language…"), u"add"_s);
    QAction *update = makeAction(this, tr("Update Files"), u"restart"_s);
    update->setToolTip(tr("Lists the story's present texts in the file of each language, for Qt Linguist"));
    m_languages->setAccessibleName(tr("Languages"));
    m_languages->setHeaderLabels({tr("Language"), tr("Translated")});
    m_languages->setRootIsDecorated(false);
    m_texts->setAccessibleName(tr("Texts"));
    m_texts->setHorizontalHeaderLabels({tr("Original"), tr("Translation")});
    m_texts->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_texts->verticalHeader()->hide();
    m_texts->setTabKeyNavigation(false);
    m_texts->setSelectionMode(QAbstractItemView::SingleSelection);

    auto *splitter = new QSplitter;
    splitter->addWidget(m_languages);
    splitter->addWidget(m_texts);
    splitter->setSizes({1000, 2400});
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    stackVertically(
        this, {makeToolBar(tr("Translations"), {add, update}, Qt::ToolButtonTextBesideIcon), splitter,
               makeHint(tr("Type a translation, and press Enter. Texts with plural forms are translated in "
                           "Qt Linguist."))});
    setFocusProxy(m_languages);

    connect(add, &QAction::triggered, this, &TranslationsPanel::askForLanguage);
    connect(update, &QAction::triggered, this, &TranslationsPanel::updateFiles);
    connect(&project, &Project::storyChanged, this, &TranslationsPanel::listLanguages);
    connect(m_languages, &QTreeWidget::currentItemChanged, this, [this] {
        if (!m_isUpdating)
            listTexts();
    });
    // A header that fits its rows by itself measures all of them for each cell that changes.
    m_fitting.setSingleShot(true);
    connect(&m_fitting, &QTimer::timeout, m_texts, &QTableView::resizeRowsToContents);
    connect(m_texts->horizontalHeader(), &QHeaderView::sectionResized, this, [this] { m_fitting.start(); });
    connect(&project, &Project::commitRequested, this, [this] {
        if (m_texts->isAncestorOf(QApplication::focusWidget()))
            m_texts->setFocus();
    });
    connect(m_texts, &QTableWidget::itemActivated, m_texts, &QTableWidget::editItem);
    // An unfinished translation is finished by entering it, even as it is.
    connect(m_texts->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](QWidget *, QAbstractItemDelegate::EndEditHint hint) {
                const int row = m_texts->currentRow();
                if (hint == QAbstractItemDelegate::SubmitModelCache && m_texts->item(row, 1)) {
                    if (m_texts->item(row, 1)->background() != QBrush())
                        translate(row, m_texts->item(row, 1)->text());
                    m_texts->setCurrentCell(std::min(row + 1, m_texts->rowCount() - 1), 1);
                }
            });
    connect(m_texts, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem *item) {
        if (!m_isUpdating)
            translate(item->row(), item->text());
    });
}

void TranslationsPanel::showEvent(QShowEvent * /*event*/)
{
    listLanguages();
}

QString TranslationsPanel::language() const
{
    return m_languages->currentItem() ? m_languages->currentItem()->data(0, Qt::UserRole).toString()
                                      : QString();
}

void TranslationsPanel::listLanguages()
{
    const StoryPtr story = m_project.story();
    if (!isVisible() || !story->file.files)
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    const QString current = language();
    m_languages->clear();
    for (const QString &code : storyLanguages(story->file)) {
        const auto file = readTranslation(story->file, code);
        const auto [finished, all] = translationProgress(*story, file.value_or(TsFile()));
        const QString progress = file ? tr("%1 of %2").arg(finished).arg(all) : tr("cannot be read");
        auto *item =
            new QTreeWidgetItem(m_languages, {u"%1 (%2)"_s.arg(QLocale(code).nativeLanguageName(), code)});
        item->setData(0, Qt::UserRole, code);
        item->setData(1, Qt::AccessibleTextRole, progress);
        auto *bar = new QProgressBar;
        bar->setRange(0, std::max(all, 1));
        bar->setValue(finished);
        bar->setFormat(progress);
        m_languages->setItemWidget(item, 1, bar);
        if (code == current || !m_languages->currentItem())
            m_languages->setCurrentItem(item);
    }
    m_languages->resizeColumnToContents(0);
    listTexts();
}

void TranslationsPanel::listTexts()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const std::vector<TsMessage> messages =
        liveMessages(language().isEmpty() ? std::nullopt : upToDate(language()));
    m_fitting.start();
    m_texts->setRowCount(static_cast<int>(messages.size()));
    // The items are reused, since this may run in a signal of one of them.
    for (int row = 0; const TsMessage &message : messages) {
        const bool isFinished = message.state() == TsMessage::State::Finished && message.isTranslated();
        cellAt(m_texts, row, 0)->setText(message.source());
        QTableWidgetItem *translation =
            cellAt(m_texts, row++, 1, message.hasPluralForms() ? Qt::NoItemFlags : Qt::ItemIsEditable);
        translation->setText(message.forms().join(u" | "));
        translation->setBackground(isFinished ? QBrush() : QColor(0xff, 0xc8, 0x4a, 0x40));
        translation->setData(Qt::AccessibleDescriptionRole, isFinished ? QString() : tr("Unfinished"));
    }
}

std::optional<TsFile> TranslationsPanel::upToDate(const QString &language) const
{
    const LoadedStory &story = *m_project.story();
    auto file = readTranslation(story.file, language);
    if (!file)
        return std::nullopt;
    updateTranslation(story, *file);
    return *file;
}

bool TranslationsPanel::store(const QString &label, const QString &language, const TsFile &file)
{
    if (!Edits(m_project).editable({}))
        return false;
    const QString name = translationPath(language);
    const QString path = m_project.story()->file.files->find(name).value_or(name);
    m_project.document().adopt({path});
    m_project.document().replaceText(label, path, QString::fromUtf8(file.toXml()));
    m_project.loadNow();
    return true;
}

void TranslationsPanel::askForLanguage()
{
    const QString code =
        QInputDialog::getText(this, tr("Add a Language"), tr("Its &code, such as de or pt_BR:")).trimmed();
    Edits edits(m_project);
    if (code.isEmpty() || !edits.editable({}))
        return;
    const StoryPtr story = m_project.story();
    if (!isLanguageCode(code)) {
        edits.refuse(tr("'%1' is not the code of a language, such as de or pt_BR.").arg(code));
    } else if (story->file.files->find(translationPath(code))) {
        edits.refuse(tr("The story has that language already."));
    } else {
        TsFile file;
        file.setLanguages(code, QString::fromStdString(story->story.config.language));
        updateTranslation(*story, file);
        store(tr("Add %1").arg(code), code, file);
        m_languages->setCurrentItem(m_languages->topLevelItem(
            static_cast<int>(storyLanguages(m_project.story()->file).indexOf(code))));
        m_texts->setCurrentCell(0, 1);
        m_texts->setFocus();
    }
}

void TranslationsPanel::updateFiles()
{
    Edits edits(m_project);
    if (!edits.editable({}))
        return;
    edits.asOneStep(tr("Update Translations"), [&] {
        return std::ranges::all_of(storyLanguages(m_project.story()->file), [&](const QString &code) {
            const std::optional<TsFile> file = upToDate(code);
            return file ? store({}, code, *file)
                        : edits.refuse(tr("'%1' cannot be read; see Problems.").arg(translationPath(code)));
        });
    });
}

void TranslationsPanel::translate(int row, const QString &text)
{
    const std::optional<TsFile> file = upToDate(language());
    std::vector<TsMessage> messages = liveMessages(file);
    if (row >= std::ssize(messages))
        return;
    messages[row].setTranslation(text.trimmed());
    if (!store(tr("Translate"), language(), *file))
        listTexts();
}

} // namespace latchkey::editor

#include "editor/outline/elementchooser.h"

#include "editor/project/captions.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace latchkey::editor {

namespace {

/// The lower, the better \a spec fits \a typed. Nothing if it does not.
std::optional<int> distance(const ElementSpec &spec, const QString &typed)
{
    const QString name = spec.name;
    const QString all = name + u' ' + spec.summary();
    const auto isIn = [](const QString &text) {
        return [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); };
    };
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    if (name.compare(typed, Qt::CaseInsensitive) == 0)
        return 0;
    if (std::ranges::all_of(words, isIn(name)))
        return 1;
    return std::ranges::all_of(words, isIn(all)) ? std::optional(2) : std::nullopt;
}

} // namespace

ElementChooser::ElementChooser(const QString &title, const std::vector<Tag> &tags, QWidget *parent)
    : QDialog(parent)
    , m_tags(tags)
    , m_filter(new QLineEdit)
    , m_list(new QTreeWidget)
{
    setWindowTitle(title);
    resize(720, 460);
    m_filter->setPlaceholderText(tr("Type to search"));
    m_filter->setAccessibleName(tr("Search"));
    m_list->setAccessibleName(title);
    m_list->setHeaderLabels({tr("Element"), tr("What it does")});
    m_list->setRootIsDecorated(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    layout->addWidget(buttons);

    connect(m_filter, &QLineEdit::textChanged, this, &ElementChooser::narrow);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    narrow({});
    m_list->resizeColumnToContents(0);
}

Tag ElementChooser::chosen() const
{
    const QTreeWidgetItem *item = m_list->currentItem();
    return item ? static_cast<Tag>(item->data(0, Qt::UserRole).toInt()) : Tag::Unknown;
}

void ElementChooser::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        const int row = m_list->currentIndex().row() + (event->key() == Qt::Key_Down ? 1 : -1);
        if (QTreeWidgetItem *next = m_list->topLevelItem(row))
            m_list->setCurrentItem(next);
    } else {
        QDialog::keyPressEvent(event);
    }
}

void ElementChooser::narrow(const QString &typed)
{
    std::multimap<int, Tag> fitting;
    for (const Tag tag : m_tags) {
        if (const std::optional<int> rank = distance(specOf(tag), typed))
            fitting.emplace(*rank, tag);
    }
    m_list->clear();
    for (const auto &[rank, tag] : fitting) {
        auto *item = new QTreeWidgetItem(m_list, {specOf(tag).name, specOf(tag).summary()});
        item->setIcon(0, iconOf(tag));
        item->setData(0, Qt::UserRole, static_cast<int>(tag));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

} // namespace latchkey::editor

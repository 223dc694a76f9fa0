#include "editor/properties/propertyform.h"

#include "editor/properties/propertyrow.h"
#include "editor/window/controls.h"

#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

PropertyForm::PropertyForm(Project &project, MediaPreviews &previews, QWidget *parent)
    : QScrollArea(parent)
    , m_project(project)
    , m_previews(previews)
    , m_summary(makeLabel())
    , m_form(new QFormLayout)
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 2, 6, 6);
    layout->addWidget(m_summary);
    layout->addLayout(m_form);
    layout->addStretch();
    m_form->setVerticalSpacing(3);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&project, &Project::storyChanged, this, &PropertyForm::refresh);
    connect(&project, &Project::selectionChanged, this, &PropertyForm::refresh);
    connect(&project, &Project::commitRequested, this, &PropertyForm::commit);
    refresh();
}

void PropertyForm::commit()
{
    for (const Row &row : QList(m_rows)) {
        if (row.value)
            row.value->commit();
    }
}

void PropertyForm::focusFirstValue()
{
    // An id, and the verb of a trigger, are given when the element is added.
    const Node *node = m_project.node(m_address);
    const bool hasVerb = node && !node->attribute(u"verb").isBlank();
    const auto first = std::ranges::find_if(m_rows, [hasVerb](const Row &row) {
        const ValueKind kind = row.value ? row.entry.field->spec().kind : ValueKind::Id;
        return kind != ValueKind::Id && (kind != ValueKind::Verb || !hasVerb);
    });
    if (first != m_rows.end())
        first->value->input()->setFocus(Qt::TabFocusReason);
}

void PropertyForm::refresh()
{
    // The cursor in a thing's name or description means the thing, and a block's lists mean the block.
    Address address = m_project.selection();
    while (isTextChild(tagAt(address)) || tagAt(address) == Tag::When || tagAt(address) == Tag::Do)
        address.removeLast();
    if (address != m_address)
        commit();

    const StoryPtr story = m_project.story();
    const Node *node = nodeAt(story->document, address);
    if (std::exchange(m_address, address) != address)
        verticalScrollBar()->setValue(0);
    const ElementSpec &spec = specOf(tagAt(address));
    m_summary->setText(u"%1: %2"_s.arg(spec.name, spec.summary()));

    QList<Entry> entries;
    QList<EffectiveValue> values;
    QMap<FieldGroup, int> hidden;
    for (const Field &field : node ? fieldsOf(story->document, address, *node) : QList<Field>()) {
        const Entry entry{groupOf(field), field};
        if (entry.group != FieldGroup::Main && (entries.isEmpty() || entries.last().group != entry.group)) {
            entries += Entry{entry.group};
            values += EffectiveValue();
        }
        const EffectiveValue value =
            effectiveValue(*story, field, field.owner == address ? *node : *m_project.node(field.owner));
        // A value that has just been emptied keeps its row while the author is in it.
        const auto isInUse = [&](const Row &row) {
            return row.entry == entry && row.value->isAncestorOf(QApplication::focusWidget());
        };
        if (isOpen(entry.group) || (value.isSet() && isRarelyNeeded(entry.group))
            || std::ranges::any_of(m_rows, isInUse)) {
            entries += entry;
            values += value;
        } else {
            ++hidden[entry.group];
        }
    }
    if (!std::ranges::equal(entries, m_rows, {}, {}, &Row::entry))
        showRowsFor(entries);

    for (qsizetype position = 0; const auto &[entry, value, heading] : std::as_const(m_rows)) {
        if (value) {
            value->showValue(values[position]);
        } else {
            const int count = hidden.value(entry.group);
            heading->setText(count > 0 ? u"%1 (%2)"_s.arg(titleOf(entry.group)).arg(count)
                                       : titleOf(entry.group));
            heading->setArrowType(isOpen(entry.group) ? Qt::DownArrow : Qt::RightArrow);
            heading->setAccessibleDescription(isOpen(entry.group) ? tr("Unfolded") : tr("Folded"));
        }
        ++position;
    }
}

void PropertyForm::showRowsFor(const QList<Entry> &entries)
{
    // With the layout enabled, each control that is shown would lay out all the others again.
    widget()->layout()->setEnabled(false);
    for (auto position = static_cast<int>(m_rows.size()); position-- > 0;) {
        if (!entries.contains(m_rows[position].entry))
            removeRow(position);
    }
    for (int position = 0; position < entries.size(); ++position) {
        if (position == m_rows.size() || m_rows[position].entry != entries[position])
            insertRow(position, entries[position]);
    }
    widget()->layout()->setEnabled(true);

    QWidget *before = nullptr;
    for (const Row &row : std::as_const(m_rows)) {
        for (QWidget *control : row.value ? row.value->controls() : QList<QWidget *>{row.heading}) {
            if (before)
                setTabOrder(before, control);
            before = control;
        }
    }
}

void PropertyForm::insertRow(int position, const Entry &entry)
{
    if (!entry.field) {
        QToolButton *heading = makeHeading(entry.group);
        m_form->insertRow(position, heading);
        heading->show();
        m_rows.insert(position, {.entry = entry, .heading = heading});
        return;
    }
    const Field &field = *entry.field;
    auto *value = new PropertyRow(m_project, m_previews, field);
    connect(value, &PropertyRow::refused, this, &PropertyForm::refresh);
    auto *label = new QLabel(labelOf(field));
    label->setBuddy(value->input());
    // The reference and the source know it by this name.
    label->setToolTip(field.child == Tag::Unknown
                          ? field.name()
                          : u"%1: %2"_s.arg(field.name(), specOf(field.child).summary()));
    m_form->insertRow(position, label, value);
    label->show();
    value->show();
    m_rows.insert(position, {entry, value});
}

void PropertyForm::removeRow(int position)
{
    // Losing the focus would enter its value, in the middle of this.
    if (PropertyRow *value = m_rows.takeAt(position).value)
        value->abandon();
    const auto [label, controls] = m_form->takeRow(position);
    for (QLayoutItem *item : {label, controls}) {
        if (!item)
            continue;
        // It is deleted later, because this may run in one of its signals.
        item->widget()->setParent(nullptr);
        item->widget()->deleteLater();
        delete item;
    }
}

QToolButton *PropertyForm::makeHeading(FieldGroup group)
{
    auto *heading = new QToolButton;
    makeBold(heading);
    heading->setAutoRaise(true);
    heading->setIconSize({10, 10});
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setAccessibleName(titleOf(group));
    connect(heading, &QToolButton::clicked, this, [this, group, heading] {
        heading->setFocus();
        m_isOpen[group] = !isOpen(group);
        refresh();
    });
    return heading;
}

} // namespace latchkey::editor

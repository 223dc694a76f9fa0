#include "player/pages/savespage.h"

#include "player/pages/card.h"
#include "player/tr.h"
#include "player/widgets/skin.h"

#include <QLineEdit>
#include <QLocale>

namespace latchkey::player {

using namespace Qt::StringLiterals;

SavesPage::SavesPage(Purpose purpose, const SaveFolder &saves, const SharedWorld &game, QWidget *parent)
    : Page(Form::Sheet, Backdrop(game), parent)
{
    addHeading(purpose == Purpose::Save ? Tr::tr("Save the game") : Tr::tr("Load a game"));
    if (purpose == Purpose::Save)
        addNameField(saves, QString::fromStdString(game.world().name(game.state->location)).left(60));
    const QList<SaveSlot> found = saves.list();
    if (!found.isEmpty())
        addSlots(found);
    else if (purpose == Purpose::Load)
        addText(Tr::tr("There is no saved game yet."));
    addBackButton();
}

void SavesPage::addNameField(const SaveFolder &saves, const QString &place)
{
    QString unused = place;
    for (int number = 2; QFileInfo::exists(saves.pathFor(unused)); ++number)
        unused = place + u' ' + QString::number(number);

    auto *field = new QLineEdit(unused);
    field->setAccessibleName(Tr::tr("Name of the save"));
    field->setMaxLength(80);
    field->setTextMargins(8, 0, 8, 0);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);
    field->selectAll();
    auto *save = new Button(u"save"_s, Tr::tr("Save"), Button::Look::Primary);
    connect(field, &QLineEdit::textChanged, save,
            [save](const QString &name) { save->setEnabled(!name.trimmed().isEmpty()); });
    connect(field, &QLineEdit::returnPressed, save, &Button::click);
    connect(save, &Button::clicked, this, [this, field, saves] {
        const QString name = field->text().trimmed();
        emit slotChosen({saves.pathFor(name), name});
    });

    auto *row = new QHBoxLayout;
    row->addWidget(field);
    row->addWidget(save);
    column().addLayout(row);
}

void SavesPage::addSlots(const QList<SaveSlot> &saves)
{
    auto *grid = new CardGrid;
    column().addSpacing(em(*this, 0.5));
    column().addLayout(grid);
    for (const SaveSlot &slot : saves) {
        QStringList details{QLocale().toString(slot.time, QLocale::ShortFormat), slot.place};
        details.removeAll(QString());
        details.removeAll(slot.name);
        auto *card = new Card(u"save"_s, slot.name, details.join(u" · "_s));
        card->setPicture(slot.thumbnail);
        grid->add(card);
        connect(card, &Card::clicked, this, [this, slot] { emit slotChosen(slot); });

        auto *remove = new Button(u"delete"_s, Tr::tr("Delete %1").arg(slot.name), Button::Look::Badge);
        grid->addOnLast(remove);
        connect(remove, &Button::clicked, this, [this, slot] { emit deleteWanted(slot); });
    }
}

} // namespace latchkey::player

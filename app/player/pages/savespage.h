#pragma once

#include "player/pages/page.h"
#include "player/shell/savefolder.h"

class QLineEdit;

namespace latchkey::player {

/// A story's saves, to load one or to add one.
class SavesPage : public Page
{
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Save, Load };

    SavesPage(Purpose purpose, const SaveFolder &saves, const SharedWorld &game, QWidget *parent);

signals:
    /// When saving, it may be a new one.
    void slotChosen(const latchkey::player::SaveSlot &slot);
    void deleteWanted(const latchkey::player::SaveSlot &slot);

private:
    void addNameField(const SaveFolder &saves, const QString &place);
    void addSlots(const QList<SaveSlot> &saves);
};

} // namespace latchkey::player

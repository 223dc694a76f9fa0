#pragma once

#include "media/swf/reader.h"

#include <functional>

namespace latchkey::media::swf {

enum class Tag {
    End = 0,
    ShowFrame = 1,
    DefineShape = 2,
    PlaceObject = 4,
    RemoveObject = 5,
    DefineBits = 6,
    DefineButton = 7,
    JpegTables = 8,
    SetBackgroundColor = 9,
    DefineFont = 10,
    DefineText = 11,
    DoAction = 12,
    DefineSound = 14,
    StartSound = 15,
    SoundStreamHead = 18,
    SoundStreamBlock = 19,
    DefineBitsLossless = 20,
    DefineBitsJpeg2 = 21,
    DefineShape2 = 22,
    DefineButtonCxform = 23,
    PlaceObject2 = 26,
    RemoveObject2 = 28,
    DefineShape3 = 32,
    DefineText2 = 33,
    DefineButton2 = 34,
    DefineBitsJpeg3 = 35,
    DefineBitsLossless2 = 36,
    DefineEditText = 37,
    DefineSprite = 39,
    SoundStreamHead2 = 45,
    DefineMorphShape = 46,
    DefineFont2 = 48,
    ImportAssets = 57,
    DefineVideoStream = 60,
    PlaceObject3 = 70,
    ImportAssets2 = 71,
    DefineFont3 = 75,
    DefineScalingGrid = 78,
    DefineShape4 = 83,
    DefineMorphShape2 = 84,
    DefineBitsJpeg4 = 90,
};

/// Walks the tags of one file and keeps count of what they cost.
class TagWalker
{
public:
    /// Calls \a visit for each of \a tags. Damage ends only that tag. Throws Refusal.
    void walk(QByteArrayView tags, const std::function<void(Tag, Reader &)> &visit);

    /// Counts edges, styles and the like towards the limit. Throws Refusal.
    void spend(qint64 parts);

    [[nodiscard]] bool metDamage() const { return m_damagedTags > 0; }

private:
    void noteDamage();

    qint64 m_parts = 0;
    int m_damagedTags = 0;
};

} // namespace latchkey::media::swf

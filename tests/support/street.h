#pragma once

#include "format/loadedstory.h"

namespace latchkey::test {

/// What a test adds to the street.
struct StreetParts
{
    QByteArray actions; ///< Of `use wand`. The wand is carried, so this needs no walk.
    QByteArray shapes;
    QByteArray things;     ///< Items.
    QByteArray top;        ///< Children of the story.
    QByteArray attributes; ///< Of the street.
};

/// A story with the hero ada, who stands at 40,180, and with bob at 200,180. The street is 640 by 200 and
/// scrolls. Its lever lowers a bridge from x 300 to 360, beyond which a door leads to the bar. Its map is a
/// close-up.
QByteArray streetText(const StreetParts &parts = {});
/// With its pictures: ada is 20 by 40, and red when she stands.
StoryPtr street(const StreetParts &parts = {});
/// The same, from a changed streetText().
StoryPtr streetFrom(const QByteArray &text);

} // namespace latchkey::test

#pragma once

#include "format/loadedstory.h"

namespace latchkey::test {

/// A picture of one colour.
QByteArray plainSvg(int width, int height, const char *colour);

/// The text of a small story that has one of everything. \a config goes into its `config`.
QByteArray innXml(const QByteArray &config = {});
QHash<QString, QByteArray> innPictures();
StoryPtr inn(const QByteArray &config = {});

/// One room of 800 by 600, with the inn's pictures. The arguments go into the room and into the story.
StoryPtr room(const QByteArray &inRoom, const QByteArray &inStory = {},
              QHash<QString, QByteArray> files = {});

/// Such a room with a red box at the top left, whose click runs \a actions.
StoryPtr boxThat(const QByteArray &actions, const QByteArray &inStory = {});

} // namespace latchkey::test

#pragma once

#include "editor/document/backgroundjob.h"
#include "editor/document/storydocument.h"
#include "format/loadedstory.h"

namespace latchkey::editor {

/// Compiles a document's unsaved text after each change, without holding up the window.
class StoryLoader : public QObject
{
    Q_OBJECT

public:
    explicit StoryLoader(StoryDocument &document);

    /// Whether the story that was last announced is that of the text as it is now.
    [[nodiscard]] bool isCurrent() const { return m_current; }
    /// Marks the story as out of date, and loads it again in the background.
    void invalidate();
    /// Loads the story and emits loaded() before it returns, unless the story is current.
    void loadNow();

signals:
    void loaded(const latchkey::StoryPtr &story);

private:
    void loadInBackground();
    void announce(const StoryPtr &story);

    StoryDocument &m_document;
    BackgroundJob m_job;
    bool m_current = false;
    bool m_scheduled = false;
};

} // namespace latchkey::editor

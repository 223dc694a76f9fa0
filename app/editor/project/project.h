#pragma once

#include "editor/project/address.h"
#include "editor/project/storyloader.h"

namespace latchkey::editor {

[[nodiscard]] qsizetype errorCount(const LoadedStory &story);

/// A story that is being edited: its text, the compiled story, and the selection. The views communicate only
/// through this.
class Project : public QObject
{
    Q_OBJECT

public:
    explicit Project(StoryFile file);

    [[nodiscard]] StoryDocument &document() { return m_document; }

    /// The last version without a syntax error, or an empty story if there was none. Never null.
    [[nodiscard]] const StoryPtr &story() const { return m_story; }
    /// The last version that was loaded, with or without errors. Never null.
    [[nodiscard]] const StoryPtr &latest() const { return m_latest; }
    /// The last version that could be played, if any could.
    [[nodiscard]] const StoryPtr &playable() const { return m_playable; }
    [[nodiscard]] bool isBroken() const { return m_story != m_latest; }
    /// Whether the spans of latest() fit the text as it is now.
    [[nodiscard]] bool isCurrent() const { return m_loader.isCurrent(); }
    /// Loads the text before it returns, unless the project is current already.
    void loadNow() { m_loader.loadNow(); }
    /// Reloads the files that have changed on disk. Those with unsaved edits are left alone, and returned.
    QStringList followDisk();

    /// In story(). Null if there is none.
    [[nodiscard]] const Node *node(const Address &address) const;

    /// The current element. If an edit removes it, its parent becomes current.
    [[nodiscard]] const Address &selection() const { return m_selection; }
    /// All selected elements. It is empty while the cursor merely stands inside selection().
    [[nodiscard]] const QList<Address> &selected() const { return m_selected; }
    /// The location that was last selected or selected in; by default the start. Empty if there is none.
    [[nodiscard]] Address location() const;
    /// \a origin is the view that made the selection. It can ignore the signal.
    void select(const Address &address, const QObject *origin = nullptr);
    /// With no \a addresses, the cursor stands inside \a current, so that new elements go into it.
    void select(const QList<Address> &addresses, const Address &current, const QObject *origin = nullptr);
    /// Selects the element at \a span. A place outside any element, such as a script's base, is revealed.
    void goTo(const LoadedStory &story, Span span);
    /// Asks for the source to be shown at a place in \a story.
    void reveal(const LoadedStory &story, Span span);
    /// The same in the file at \a path, if the story has it.
    void reveal(const QString &path, Span span);

signals:
    /// After storyChanged(), if that is emitted.
    void loaded();
    void storyChanged();
    void mediaChanged();
    void selectionChanged(const QObject *origin);
    void revealRequested(const QString &path, int begin, int end);
    /// A sentence for the author, such as why an edit was not made.
    void noticePosted(const QString &text);
    /// The story is about to be saved or played, so a value that is typed but not entered must count now.
    void commitRequested();

private:
    void take(const StoryPtr &story);
    void dropWhatIsGone();
    void adoptScenarios();

    StoryDocument m_document;
    StoryLoader m_loader{m_document};
    StoryPtr m_story = std::make_shared<LoadedStory>();
    StoryPtr m_latest;
    StoryPtr m_playable;
    Address m_selection;
    QList<Address> m_selected;
    Address m_location;
};

} // namespace latchkey::editor

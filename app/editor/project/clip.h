#pragma once

#include "editor/project/address.h"
#include "format/loadedstory.h"

namespace latchkey::editor {

/// Copies of elements, which can be pasted into any story. They do not depend on their source text, because
/// what they inherited is spelled out.
class Clip
{
public:
    static constexpr QLatin1StringView mimeType{"application/x-latchkey-elements"};

    /// No address may lie in another.
    Clip(const LoadedStory &story, const QList<Address> &addresses);

    /// Nothing if \a data is not what toJson() writes.
    [[nodiscard]] static std::optional<Clip> fromJson(const QByteArray &data);
    [[nodiscard]] QByteArray toJson() const;
    /// In the script syntax, for other programs.
    [[nodiscard]] QString toText() const;

    /// The main file of the story that they came from.
    [[nodiscard]] const QString &origin() const { return m_origin; }
    [[nodiscard]] std::span<Node> elements() { return std::span(m_nodes).first(m_count); }
    [[nodiscard]] std::span<const Node> elements() const { return std::span(m_nodes).first(m_count); }
    /// Copies of the events and variables that the elements refer to, in case the destination lacks them.
    [[nodiscard]] std::span<Node> dependencies() { return std::span(m_nodes).subspan(m_count); }

    /// Replaces the number at the end of \a element's id by \a number, or appends it. References within the
    /// clip follow. \a element must be part of the clip.
    void renumber(const Node &element, int number);
    /// \a id as renumber() leaves it.
    [[nodiscard]] static QString numbered(QString id, int number);

private:
    /// A part of one value that refers to an id. Values are counted as values() lists them.
    struct Link
    {
        qsizetype value = 0;
        qsizetype begin = 0;
        qsizetype end = 0;
        qsizetype id = 0;
    };

    Clip() = default;
    [[nodiscard]] std::vector<Written *> values();
    void addDependencies(const LoadedStory &story, const std::vector<CrossReference::Reference> &references);
    void link(const Sources &sources, const std::vector<CrossReference::Reference> &references);

    QString m_origin;
    std::vector<Node> m_nodes;
    std::size_t m_count = 0;
    std::vector<Link> m_links;
};

} // namespace latchkey::editor

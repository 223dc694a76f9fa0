#pragma once

#include "format/aseprite.h"
#include "format/tree/node.h"

#include <QHash>

namespace latchkey {

/// All that an author wrote for one story, as trees.
struct Document
{
    struct PrototypeFile
    {
        QString id;
        Node root;
    };

    /// The first is the story's main file.
    Sources sources;
    Node root;
    std::vector<PrototypeFile> prototypeFiles;
    /// What Aseprite wrote for the `poses` that ask for it, by its name as written.
    QHash<QString, Result<AsepriteSheet>> spriteSheets;

    /// The text of the element \a tag in the story's `config`. Blank if there is none.
    [[nodiscard]] const Written &setting(Tag tag) const
    {
        static const Written absent;
        const Node *config = root.child(Tag::Config);
        return config ? config->childText(tag) : absent;
    }
};

} // namespace latchkey

#pragma once

#include "format/tree/node.h"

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
};

} // namespace latchkey

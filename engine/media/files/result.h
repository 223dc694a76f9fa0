#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace latchkey {

/// A value, or a translated sentence that names the cause of its absence.
template <typename T>
using Result = tl::expected<T, QString>;

[[nodiscard]] inline tl::unexpected<QString> failure(QString cause)
{
    return tl::unexpected(std::move(cause));
}

} // namespace latchkey

#pragma once

#include <QtGlobal>

namespace latchkey::limits {

constexpr qint64 megabyte = qint64(1024) * 1024;

constexpr qint64 fileBytes = 256 * megabyte;
constexpr qint64 packBytes = 2048 * megabyte; ///< All files of a pack, unpacked.
constexpr qint64 packEntries = 50'000;

} // namespace latchkey::limits

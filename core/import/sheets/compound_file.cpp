#include "core/import/sheets/compound_file.h"

#include <QString>

namespace plumbline {
namespace {

constexpr std::uint32_t lastSector = 0xFFFFFFFA; // Higher numbers end a chain, or mean "none".
constexpr std::size_t entrySize = 128;

/// Sectors of one size, and the table that links each to the next.
struct Sectors {
    std::string_view bytes;
    std::size_t size = 0;
    std::string links;

    std::string_view at(std::uint32_t sector) const {
        if (sector * size >= bytes.size()) {
            throw damagedWorkbook();
        }
        return bytes.substr(sector * size, size);
    }

    /// A chain can be no longer than all the sectors, unless it runs in a circle.
    void appendTo(std::string& chain, std::uint32_t sector) const {
        chain += at(sector);
        if (chain.size() > bytes.size()) {
            throw damagedWorkbook();
        }
    }

    std::string chain(std::uint32_t first) const {
        std::string content;
        for (auto sector = first; sector <= lastSector;
             sector = numberAt<std::uint32_t>(links, 4 * std::size_t{sector})) {
            appendTo(content, sector);
        }
        return content;
    }
};

Sectors mainSectors(std::string_view file) {
    const auto shift = numberAt<std::uint16_t>(file, 30);
    if ((shift != 9 && shift != 12) || file.size() < std::size_t{1} << shift) {
        throw damagedWorkbook();
    }
    Sectors sectors{file.substr(std::size_t{1} << shift), std::size_t{1} << shift};
    // The header lists the link table's first 109 sectors; further lists end in the number of the next.
    std::string list(file.substr(76, 436));
    auto next = numberAt<std::uint32_t>(file, 68);
    while (next <= lastSector) {
        sectors.appendTo(list, next);
        next = numberAt<std::uint32_t>(sectors.at(next), sectors.size - 4);
        list.resize(list.size() - 4);
    }
    for (std::size_t i = 0; i < numberAt<std::uint32_t>(file, 44); ++i) {
        sectors.appendTo(sectors.links, numberAt<std::uint32_t>(list, 4 * i));
    }
    return sectors;
}

/// The offset in the directory of one of the root's children, which form a binary tree.
std::optional<std::size_t> findEntry(std::string_view directory, std::u16string_view name) {
    std::vector pending{numberAt<std::uint32_t>(directory, 76)};
    for (std::size_t visits = 0; !pending.empty() && visits <= directory.size(); ++visits) {
        const std::uint32_t entry = pending.back();
        pending.pop_back();
        if (entry > lastSector) {
            continue;
        }
        const std::size_t offset = entry * entrySize;
        std::u16string own;
        while (own.size() < 32 && numberAt<char16_t>(directory, offset + (2 * own.size())) != 0) {
            own += numberAt<char16_t>(directory, offset + (2 * own.size()));
        }
        if (QStringView(own).compare(QStringView(name), Qt::CaseInsensitive) == 0) {
            return offset;
        }
        pending.push_back(numberAt<std::uint32_t>(directory, offset + 68));
        pending.push_back(numberAt<std::uint32_t>(directory, offset + 72));
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> compoundStream(std::string_view file, std::u16string_view name) {
    const Sectors sectors = mainSectors(file);
    const std::string directory = sectors.chain(numberAt<std::uint32_t>(file, 48));
    const auto entry = findEntry(directory, name);
    if (!entry) {
        return std::nullopt;
    }
    const auto first = numberAt<std::uint32_t>(directory, *entry + 116);
    const auto size = numberAt<std::uint32_t>(directory, *entry + 120);
    std::string content;
    if (size >= numberAt<std::uint32_t>(file, 56)) {
        content = sectors.chain(first);
    } else { // Small streams lie in 64-byte sectors inside the root's own stream.
        const std::string small = sectors.chain(numberAt<std::uint32_t>(directory, 116));
        content = Sectors{small, 64, sectors.chain(numberAt<std::uint32_t>(file, 60))}.chain(first);
    }
    if (content.size() < size) {
        throw damagedWorkbook();
    }
    content.resize(size);
    return content;
}

} // namespace plumbline

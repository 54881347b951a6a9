#include "core/project/storage/container.h"

#include "core/base/files.h"
#include "core/project/storage/hdf5_skeleton.h"
#include "core/project/storage/json_tree.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <bit>
#include <sstream>

namespace plumbline {
namespace {

static_assert(std::endian::native == std::endian::little, "Arrays are stored as they lie in memory");

constexpr std::string_view signature = "Plumbline project\nformat ";
constexpr std::int64_t elementSize = 8;

struct Header {
    int format = currentFormat;
    std::string checksum;
    // Lengths in bytes, in the order of the parts.
    std::int64_t skeleton = 0;
    std::int64_t reals = 0;
    std::int64_t integers = 0;
    std::int64_t tree = 0;

    std::string lengths() const { return fmt::format("{} {} {} {}", skeleton, reals, integers, tree); }
    std::string block() const {
        std::string text =
            fmt::format("{}{}\nchecksum {}\nlengths {}\n", signature, format, checksum, lengths());
        text.resize(userBlockSize);
        return text;
    }
};

class Checksum {
public:
    explicit Checksum(const Header& header) {
        XXH3_128bits_reset(m_state.get());
        // Format 1 left its number out of the checksum.
        add(header.format == 1 ? header.lengths() : fmt::format("{} {}", header.format, header.lengths()));
    }
    void add(std::string_view bytes) { XXH3_128bits_update(m_state.get(), bytes.data(), bytes.size()); }
    std::string digest() const {
        const XXH128_hash_t hash = XXH3_128bits_digest(m_state.get());
        return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
    }

private:
    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> m_state{XXH3_createState(), XXH3_freeState};
};

Error damagedFile(const std::string& name) {
    return Error(
        Message::tr("\"%1\" is damaged, or was changed by another program. Open a backup of the project.")
            .arg(name));
}

Header readUserBlock(std::istream& file, const std::string& name) {
    std::string block(userBlockSize, '\0');
    file.read(block.data(), std::ssize(block));
    if (!block.starts_with(signature)) {
        throw Error(
            Message::tr("\"%1\" is not a Plumbline project. Choose a project file, or import this file "
                        "if it holds readings.")
                .arg(name));
    }
    std::istringstream fields(block.substr(signature.size()));
    fields.imbue(std::locale::classic());
    Header header;
    fields >> header.format;
    if (header.format > currentFormat) {
        throw Error(
            Message::tr("\"%1\" was saved by a newer Plumbline (format %2). Update Plumbline to open it.")
                .arg(name)
                .arg(header.format));
    }
    std::string label;
    fields >> label >> header.checksum >> label >> header.skeleton >> header.reals >> header.integers >>
        header.tree;
    if (header.format < 1 || header.block() != block) {
        throw damagedFile(name);
    }
    return header;
}

/// Whether the rest of the file is what the header says.
bool matches(const Header& header, std::istream& file) {
    Checksum checksum(header);
    std::string buffer(std::size_t{1} << 18, '\0');
    std::int64_t left = 0;
    while (file.read(buffer.data(), std::ssize(buffer)).gcount() > 0) {
        checksum.add(std::string_view(buffer).substr(0, file.gcount()));
        left += file.gcount();
    }
    file.clear();
    for (const std::int64_t length : {header.skeleton, header.reals, header.integers, header.tree}) {
        if (length < 0 || length > left) {
            return false;
        }
        left -= length;
    }
    return left == 0 && checksum.digest() == header.checksum;
}

void readAt(std::istream& file, std::int64_t offset, void* target, std::int64_t bytes) {
    requireIntact(file.seekg(offset).read(static_cast<char*>(target), bytes).good(), "reading");
}

/// Reads arrays straight from the file, and shares those that the tree mentions twice.
template <class T>
class StoredArrays {
public:
    StoredArrays(std::istream& file, std::int64_t offset, std::int64_t bytes)
        : m_file(&file), m_offset(offset), m_length(bytes / elementSize), m_unread(m_length) {}

    Shared<std::vector<T>> operator()(std::int64_t start, std::int64_t count) {
        if (const auto known = m_arrays.find({start, count}); known != m_arrays.end()) {
            return known->second;
        }
        // Arrays never overlap, so a small file cannot ask for much memory.
        requireIntact(start + count <= m_length && count <= m_unread, "array place");
        m_unread -= count;
        std::vector<T> values(count);
        readAt(*m_file, m_offset + (start * elementSize), values.data(), count * elementSize);
        return m_arrays.emplace(std::pair(start, count), std::move(values)).first->second;
    }

private:
    std::istream* m_file;
    std::int64_t m_offset;
    std::int64_t m_length;
    std::int64_t m_unread;
    std::map<std::pair<std::int64_t, std::int64_t>, Shared<std::vector<T>>> m_arrays;
};

} // namespace

void writeContainer(const Bundle& bundle, const std::filesystem::path& path) {
    const JsonTree tree = toJsonTree(bundle);
    const std::string skeleton = hdf5Skeleton(tree.reals.length, tree.integers.length, tree.text.size());
    std::vector<std::string_view> pieces{skeleton};
    pieces.insert(pieces.end(), tree.reals.pieces.begin(), tree.reals.pieces.end());
    pieces.insert(pieces.end(), tree.integers.pieces.begin(), tree.integers.pieces.end());
    pieces.emplace_back(tree.text);

    Header header{.skeleton = std::ssize(skeleton),
                  .reals = tree.reals.length * elementSize,
                  .integers = tree.integers.length * elementSize,
                  .tree = std::ssize(tree.text)};
    Checksum checksum(header);
    for (const std::string_view piece : pieces) {
        checksum.add(piece);
    }
    header.checksum = checksum.digest();
    const std::string block = header.block();
    pieces.insert(pieces.begin(), block);
    replaceFile(path, pieces);
}

Contents readContainer(std::istream& file, const std::string& name) {
    const Header header = readUserBlock(file, name);
    if (!matches(header, file)) {
        throw damagedFile(name);
    }
    const std::int64_t realsAt = std::int64_t{userBlockSize} + header.skeleton;
    const std::int64_t integersAt = realsAt + header.reals;
    std::string tree(header.tree, '\0');
    readAt(file, integersAt + header.integers, tree.data(), header.tree);
    const Bundle bundle = fromJsonTree(tree, StoredArrays<double>(file, realsAt, header.reals),
                                       StoredArrays<std::int64_t>(file, integersAt, header.integers));
    return {header.format, bundle};
}

std::string readChecksum(std::istream& file, const std::string& name) {
    return readUserBlock(file, name).checksum;
}

} // namespace plumbline

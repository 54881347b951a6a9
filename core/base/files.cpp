#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/file_system.h"

#include <QDeadlineTimer>
#include <QSaveFile>

#include <thread>

namespace plumbline {
namespace {

using namespace std::chrono_literals;

Error cannotWrite(const std::filesystem::path& path, const QString& cause) {
    return Error(
        Message::tr(
            "\"%1\" could not be written (%2), and is unchanged. Check that the folder exists, "
            "that you may write to it, that no other program has the file open, and that the disk has room.")
            .arg(pathText(path))
            .arg(cause.toStdString()));
}

/// Where another program's open file can be in the way, tries again for that long.
template <class Attempt>
bool persist(std::chrono::seconds patience, const Attempt& attempt) {
    const QDeadlineTimer deadline(patience);
    while (!attempt()) {
        if (!file_system::openFilesBlock || deadline.hasExpired()) {
            return false;
        }
        std::this_thread::sleep_for(100ms);
    }
    return true;
}

} // namespace

std::string pathText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string endingOf(const std::filesystem::path& path) {
    return QString::fromStdString(pathText(path.extension())).toLower().toStdString();
}

std::filesystem::path realPathOf(const std::filesystem::path& path) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    std::filesystem::path target = std::filesystem::absolute(path, ignored);
    // A link to a file that does not exist yet is followed too, which weakly_canonical() would not do.
    for (int links = 0; links < mostLinks && std::filesystem::is_symlink(target, ignored); ++links) {
        target = target.parent_path() / std::filesystem::read_symlink(target, ignored);
    }
    const std::filesystem::path folder = std::filesystem::canonical(target.parent_path(), ignored);
    return folder.empty() ? target : folder / target.filename();
}

std::ifstream openFile(const std::filesystem::path& path) {
    std::error_code ignored;
    const auto type = std::filesystem::status(path, ignored).type();
    if (type == std::filesystem::file_type::not_found) {
        throw Error(Message::tr("There is no file \"%1\". Check its name and folder.").arg(pathText(path)));
    }
    std::ifstream stream;
    const auto opens = [&] {
        stream.open(path, std::ios::binary);
        return stream.is_open();
    };
    if (type != std::filesystem::file_type::regular || !persist(1s, opens)) {
        throw Error(Message::tr("\"%1\" cannot be read. Check that it is a file and that you may read it.")
                        .arg(pathText(path)));
    }
    return stream;
}

void replaceFile(const std::filesystem::path& path, const std::vector<std::string_view>& pieces) {
    const std::filesystem::path target = realPathOf(path);
    QString obstacle;
    const auto replaces = [&] {
        QSaveFile file(QString::fromStdU16String(target.u16string()));
        const auto written = [&](std::string_view piece) {
            return piece.empty() || file.write(piece.data(), std::ssize(piece)) == std::ssize(piece);
        };
        if (!file.open(QIODevice::WriteOnly) || !std::ranges::all_of(pieces, written) || !file.flush()) {
            throw cannotWrite(path, file.errorString());
        }
        file_system::inheritAccess(file.handle(), target);
        if (!file_system::sync(file.handle())) {
            throw cannotWrite(path, qt_error_string());
        }
        const bool committed = file.commit();
        obstacle = file.errorString();
        return committed;
    };
    if (!persist(10s, replaces)) {
        throw cannotWrite(path, obstacle);
    }
    file_system::syncFolder(target.parent_path());
}

} // namespace plumbline

#include "core/base/files.h"

#include "core/base/error.h"

#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace plumbline {
namespace {

// QSaveFile syncs the file but ignores a failure, and never syncs the folder that records the renaming.
#ifdef Q_OS_UNIX
bool syncFile(int descriptor) {
    return ::fsync(descriptor) == 0 || errno == EINVAL;
}

void syncFolder(const QString& folder) {
    if (const int descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY); descriptor >= 0) {
        syncFile(descriptor);
        ::close(descriptor);
    }
}
#else
bool syncFile(int /*descriptor*/) {
    return true;
}

void syncFolder(const QString& /*folder*/) {}
#endif

Error cannotWrite(const std::filesystem::path& path, const QString& cause) {
    return Error(
        Message::tr("\"%1\" could not be written (%2), and is unchanged. Check that the folder exists, "
                    "that you may write to it, and that the disk has room.")
            .arg(pathText(path))
            .arg(cause.toStdString()));
}

} // namespace

std::string pathText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::ifstream openFile(const std::filesystem::path& path) {
    std::error_code ignored;
    const auto type = std::filesystem::status(path, ignored).type();
    if (type == std::filesystem::file_type::not_found) {
        throw Error(Message::tr("There is no file \"%1\". Check its name and folder.").arg(pathText(path)));
    }
    std::ifstream stream;
    if (type == std::filesystem::file_type::regular) {
        stream.open(path, std::ios::binary);
    }
    if (!stream.is_open()) {
        throw Error(Message::tr("\"%1\" cannot be read. Check that it is a file and that you may read it.")
                        .arg(pathText(path)));
    }
    return stream;
}

void replaceFile(const std::filesystem::path& path, const std::vector<std::string_view>& pieces) {
    const QFileInfo target(path);
    QSaveFile file(target.filePath());
    const auto written = [&](std::string_view piece) {
        return piece.empty() || file.write(piece.data(), std::ssize(piece)) == std::ssize(piece);
    };
    if (!file.open(QIODevice::WriteOnly) || !std::ranges::all_of(pieces, written) || !file.flush()) {
        throw cannotWrite(path, file.errorString());
    }
    if (!syncFile(file.handle())) {
        throw cannotWrite(path, qt_error_string());
    }
    if (!file.commit()) {
        throw cannotWrite(path, file.errorString());
    }
    syncFolder(target.canonicalPath());
}

} // namespace plumbline

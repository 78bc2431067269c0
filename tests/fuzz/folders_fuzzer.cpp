#include "io/formats/registry.h"
#include "io/formats/scheme/checks.h"
#include "io/formats/scheme/folders.h"
#include "model/game/game.h"

namespace {

using namespace tw;

/// Files follow each other, each as "@@", its path, a line feed and its content.
FileSet filesIn(const QByteArray &bytes)
{
    FileSet files;
    for (qsizetype at = bytes.indexOf("@@"); at >= 0;) {
        const qsizetype next = bytes.indexOf("@@", at + 2);
        const QByteArray file = bytes.mid(at + 2, next < 0 ? -1 : next - at - 2);
        const qsizetype lineEnd = file.indexOf('\n');
        if (const QString path = QString::fromUtf8(file.left(lineEnd)); staysInside(path))
            files["top/" + path] = Blob(file.mid(lineEnd + 1));
        at = next;
    }
    return files;
}

} // namespace

/// Level folders, campaigns, JCrawl sets and colour schemes. What opens is checked and written.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const MemorySource source(filesIn(QByteArray(data, static_cast<qsizetype>(size))));
    for (const QString &folder : scheme::findSchemes(source, "top")) {
        if (const Result<scheme::Scheme> read = scheme::readScheme(source, folder))
            scheme::checkScheme(*read);
    }
    const Result<Opened> opened = readBank(source, "top");
    if (!opened)
        return 0;
    const Bank &bank = opened->loaded.bank;
    for (const auto &[slot, level] : bank.levels) {
        if (level.get())
            level.game().check(*level.get(), purposeOf(slot));
    }
    if (opened->format->accepts(bank)) {
        opened->format->check(bank, opened->location);
        std::ignore = opened->format->write(bank, {});
    }
    return 0;
}

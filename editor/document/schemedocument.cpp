#include "editor/document/schemedocument.h"

#include "io/disk/disksource.h"
#include "io/files/bankfiles.h"
#include "io/formats/scheme/checks.h"
#include "io/formats/scheme/folders.h"
#include "model/base/assume.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw {

using scheme::Keyword;
using scheme::Scheme;
using scheme::Scope;

namespace {

struct SchemeReading
{
    Scheme scheme;
    Store store;
    std::optional<scheme::PackedScheme> packed;
};

Result<SchemeReading> readSchemeFromDisk(const QString &path)
{
    const Result<Lock> lock = lockForReading(path);
    if (!lock)
        return lock.error();
    const StampingSource disk;
    if (const auto packed = scheme::readPackedScheme(disk, path)) {
        if (!*packed)
            return packed->error();
        const scheme::PackedScheme &zip = **packed;
        return SchemeReading{zip.scheme,
                             Store(folderOf(path), {{zip.name, zip.archive}}, disk.stamps()), zip};
    }
    if (const Status recovered = recoverFolder(path); !recovered)
        return recovered.error();
    const Result<Scheme> read = scheme::readScheme(disk, path);
    if (!read)
        return read.error();
    return SchemeReading{*read, Store(path, read->files(), disk.stamps())};
}

Problems problemsUnder(const QString &folder, Problems problems)
{
    for (Problem &problem : problems)
        problem.file = joinPath(folder, problem.file);
    return problems;
}

} // namespace

/// Holds the other state of the scheme, which shares every file that the step did not change.
class SchemeDocument::Swap final : public QUndoCommand
{
public:
    Swap(SchemeDocument &document, const QString &name, Scheme other, QString mergeKey)
        : QUndoCommand(name), m_document(document), m_other(std::move(other)),
          m_mergeKey(std::move(mergeKey))
    {}

    const Scheme &other() const { return m_other; }
    bool continuesWith(const QString &key) const { return !key.isEmpty() && key == m_mergeKey; }

    int id() const override { return 1; }
    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_document.m_scheme, m_other);
        Q_EMIT m_document.changed();
    }
    bool mergeWith(const QUndoCommand *next) override
    {
        if (!continuesWith(static_cast<const Swap *>(next)->m_mergeKey))
            return false;
        setObsolete(m_other.files() == m_document.m_scheme.files());
        return true;
    }

private:
    SchemeDocument &m_document;
    Scheme m_other;
    QString m_mergeKey;
};

QString scopeName(const Scope &scope)
{
    return scope.overrideName.isEmpty() ? chapterName(scope.chapter) : scope.overrideName;
}

Result<QStringList> findSchemesOnDisk(const QString &path)
{
    if (const Status recovered = recoverAround(path); !recovered)
        return recovered.error();
    if (scheme::readPackedScheme(DiskSource(), path))
        return QStringList{QDir::cleanPath(path)};
    return scheme::findSchemes(DiskSource(), QDir::cleanPath(path));
}

Result<std::unique_ptr<SchemeDocument>> SchemeDocument::open(const QString &folder)
{
    Result<SchemeReading> read = readSchemeFromDisk(folder);
    if (!read)
        return read.error();
    auto document = std::make_unique<SchemeDocument>(folder);
    document->m_scheme = std::move(read->scheme);
    document->m_packed = std::move(read->packed);
    document->settle(std::move(read->store));
    return document;
}

/// Each move of a slider starts again from before the drag, so that the values passed on the way
/// leave no trace, such as a line turned from HSV to RGB.
const Scheme &SchemeDocument::baseFor(const QString &mergeKey)
{
    const auto *last = dynamic_cast<const Swap *>(undoStack().command(undoStack().index() - 1));
    return last && isModified() && last->continuesWith(mergeKey) ? last->other() : m_scheme;
}

Status SchemeDocument::edit(const QString &name, const std::function<Status(Scheme &)> &change,
                            const QString &mergeKey)
{
    Scheme next = baseFor(mergeKey);
    if (const Status made = change(next); !made)
        return made.error().under(path());
    if (next.files() != m_scheme.files())
        undoStack().push(new Swap(*this, name, std::move(next), mergeKey));
    return Done{};
}

Status SchemeDocument::setValue(const Keyword &keyword, const Scope &scope,
                                const scheme::Setting &setting, const QString &mergeKey)
{
    const QStringList key{epochKey(mergeKey), keyword.name, m_scheme.pathOf(scope)};
    return edit(
        Tr::tr("Set %1").arg(keyword.name),
        [&](Scheme &next) { return next.set(keyword, scope, setting); },
        mergeKey.isEmpty() ? QString() : key.join(u'\n'));
}

Status SchemeDocument::unsetValue(const Keyword &keyword, const Scope &scope)
{
    return edit(Tr::tr("Unset %1").arg(keyword.name),
                [&](Scheme &next) { return next.unset(keyword, scope); });
}

Status SchemeDocument::copyValue(const Keyword &keyword, const Scope &from, const Scope &to)
{
    return edit(Tr::tr("Copy %1 to %2").arg(keyword.name, scopeName(to)),
                [&](Scheme &next) { return next.copyValue(keyword, from, to); });
}

Status SchemeDocument::copyChapter(const Scope &from, const Scope &to)
{
    return edit(Tr::tr("Copy %1 to %2").arg(scopeName(from), scopeName(to)),
                [&](Scheme &next) { return next.copyChapter(from, to); });
}

Status SchemeDocument::respell(const Keyword &keyword, const Scope &scope,
                               scheme::Notation notation)
{
    return edit(Tr::tr("Respell %1").arg(keyword.name),
                [&](Scheme &next) { return next.respell(keyword, scope, notation); });
}

Result<int> SchemeDocument::recolour(const QString &stepName,
                                     const std::vector<scheme::Place> &places,
                                     const scheme::ColourChange &change)
{
    Result<int> count = 0;
    const Status made = edit(stepName, [&](Scheme &next) {
        count = scheme::recolour(next, places, change);
        return count.status();
    });
    if (!made)
        return made.error();
    return count;
}

Status SchemeDocument::addOverride(const QString &name)
{
    return edit(Tr::tr("Add Override %1").arg(name),
                [&](Scheme &next) { return next.addOverride(name); });
}

void SchemeDocument::removeOverride(const QString &name)
{
    std::ignore = edit(Tr::tr("Remove Override %1").arg(name), [&](Scheme &next) {
        next.removeOverride(name);
        return Done{};
    });
}

void SchemeDocument::setPreview(const QByteArray &png)
{
    std::ignore = edit(Tr::tr("Set Preview"), [&](Scheme &next) {
        next.setPreview(png);
        return Done{};
    });
}

Status SchemeDocument::replaceFiles(const QString &stepName, FileSet files)
{
    return edit(stepName, [&](Scheme &next) -> Status {
        Result<Scheme> read = next.withFiles(std::move(files));
        if (!read)
            return read.error();
        next = std::move(*read);
        return Done{};
    });
}

Status SchemeDocument::saveCopy(const QString &folder) const
{
    if (const Status recovered = recoverFolder(folder); !recovered)
        return recovered;
    const DiskSource disk;
    if (disk.isFolder(folder) ? !disk.list(folder).isEmpty() : sys::exists(folder))
        return Error{.file = folder, .cause = Tr::tr("It exists already. Choose a new folder.")};
    return Store(folder, {}).save(m_scheme.files());
}

Result<QString> SchemeDocument::newScheme(const QString &colorsFolder) const
{
    const QString folder = scheme::nextFreeFolder(DiskSource(), colorsFolder);
    const Status saved = saveCopy(folder);
    if (!saved)
        return saved.error();
    return folder;
}

Result<QString> SchemeDocument::install(const QString &gameFolder) const
{
    const Result<QString> colors =
        scheme::findColorsFolder(DiskSource(), QDir::cleanPath(gameFolder));
    if (!colors)
        return colors.error();
    // Held from the choice of the number on, so that two installs never take the same.
    const Result<Lock> lock = Lock::take({{*colors, Access::Write}});
    if (!lock)
        return lock.error();
    return newScheme(*colors);
}

Document::Check SchemeDocument::checker() const
{
    return [snapshot = m_scheme, folder = path()](const std::stop_token &) {
        return Report{problemsUnder(folder, checkScheme(snapshot))};
    };
}

Document::Repairer SchemeDocument::repairer(Discarding discarding)
{
    return [this, discarding, snapshot = m_scheme, folder = path()](const std::stop_token &stop) {
        FixChooser chooser(discarding);
        FileSet files = snapshot.files();
        for (Result<Scheme> next = snapshot; next && !stop.stop_requested();
             next = next->withFiles(files)) {
            const std::vector<Fix::Edit> edits = chooser.next(checkScheme(*next));
            if (edits.empty())
                break;
            for (const Fix::Edit &edit : edits)
                std::get<FilesEdit>(edit)(files);
        }
        return Repair{problemsUnder(folder, chooser.fixed()), [this, files] {
                          std::ignore = replaceFiles(Tr::tr("Fix All Problems"), files);
                      }};
    };
}

Document::Encode SchemeDocument::encoder() const
{
    return [edited = m_scheme, packed = m_packed] {
        return packed ? packed->filesFor(edited) : edited.files();
    };
}

void SchemeDocument::applyFix(const Problem &problem)
{
    const auto *change = problem.fix ? std::get_if<FilesEdit>(&problem.fix->edit) : nullptr;
    if (!assume(change))
        return;
    FileSet files = m_scheme.files();
    (*change)(files);
    // It fails only by taking a file past the limit, and then the problem stays in the list.
    std::ignore = replaceFiles(problem.fix->label, std::move(files));
}

Status SchemeDocument::reload()
{
    Result<SchemeReading> read = readSchemeFromDisk(path());
    if (!read)
        return read.error();
    pushReload(std::make_unique<Swap>(*this, QString(), std::move(read->scheme), QString()));
    m_packed = std::move(read->packed);
    settle(std::move(read->store));
    return Done{};
}

} // namespace tw

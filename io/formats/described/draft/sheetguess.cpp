#include "io/formats/described/draft/sheetguess.h"

#include "io/formats/described/draft/drafting.h"
#include "io/formats/described/draft/seams.h"
#include "io/formats/described/game.h"
#include "io/formats/described/sheettext.h"
#include "io/image/sprites.h"
#include "model/base/tr.h"

#include <QBuffer>
#include <QImageReader>

namespace tw::described {
namespace {

/// How much a picture's own name and its folder's say that it holds tiles. The surest comes first.
enum class TileName : std::uint8_t { Sure, Possible, None };

TileName tileNameOf(const QString &path)
{
    constexpr auto flags = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression sure("(?<!projec)tile|terrain|block", flags);
    static const QRegularExpression possible("sheet|atlas|sprites|map|world|wall|dungeon", flags);
    const QString end = path.section(u'/', -2);
    if (end.contains(sure))
        return TileName::Sure;
    return end.contains(possible) ? TileName::Possible : TileName::None;
}

/// A smooth picture also has borders that match, so a vague name needs more from the seams.
bool isBeyondDoubt(const SheetFit &fit, TileName name)
{
    return !fit.hasRival && fit.evidence >= (name == TileName::Sure ? 5 : 8);
}

/// Each series of pictures whose names say tiles and end in a number, such as tile/0.png.
std::vector<std::map<int, QString>> numberedSeriesAmong(const QStringList &pictures)
{
    static const QRegularExpression numbered(R"(\A(.*?)(\d{1,4})\.\w+\z)");
    std::map<QString, std::map<int, QString>> byStart;
    for (const QString &name : pictures) {
        if (const QRegularExpressionMatch match = numbered.match(name);
            match.hasMatch() && tileNameOf(name) == TileName::Sure)
            byStart[match.captured(1)][match.captured(2).toInt()] = name;
    }
    std::vector<std::map<int, QString>> series;
    for (auto &entry : byStart)
        series.push_back(std::move(entry.second));
    return series;
}

bool isCalledByValues(const std::map<int, QString> &files, const Contacts &contacts)
{
    constexpr std::ptrdiff_t fewestValues = 4;
    const std::map<int, std::int64_t> &values = contacts.counts();
    const auto hasFile = [&](const auto &entry) { return files.contains(entry.first); };
    // 0 often means nothing, unless the files only begin to count at 1.
    const bool lacksZero = values.contains(0) && !files.contains(0);
    if (lacksZero && files.size() == values.size())
        return false;
    const std::ptrdiff_t named = std::ranges::count_if(values, hasFile);
    return named >= fewestValues && 5 * named >= 4 * (std::ssize(values) - (lacksZero ? 1 : 0));
}

class PictureFinder
{
public:
    PictureFinder(const FileSource &source, const QStringList &names, Draft &draft)
        : m_source(source), m_draft(draft)
    {
        std::ranges::copy_if(names, std::back_inserter(m_pictures), [&](const QString &name) {
            return isPictureName(name) && tileNameOf(name) != TileName::None
                   && !draft.files.contains(name);
        });
        std::ranges::stable_sort(m_pictures, {}, tileNameOf);
    }

    void run()
    {
        Draft plain = m_draft;
        const Result<Bank> bank = m_pictures.isEmpty() ? Error() : readByDraft(m_source, plain);
        if (!bank)
            return;
        for (const GridIndex layer : plain.game->schema().gridIndices()) {
            const Contacts contacts = Contacts::of(*bank, layer);
            if (!tryFiles(layer, contacts))
                trySheets(layer, contacts);
        }
    }

private:
    struct Sheet
    {
        QString name;
        QImage image;
    };

    const Description &description() const
    {
        return static_cast<const DescribedGame &>(*m_draft.game).description();
    }

    /// The draft stays as it is unless all that the new text names can be read.
    bool take(const QString &text, const QString &note)
    {
        Draft next = m_draft;
        next.text = text;
        if (!readByDraft(m_source, next)
            || static_cast<const DescribedGame &>(*next.game).description().warnings.size()
                   > description().warnings.size())
            return false;
        if (!next.notes.contains(note))
            next.notes.prepend(note);
        m_draft = std::move(next);
        return true;
    }

    bool tryFiles(GridIndex layer, const Contacts &contacts)
    {
        std::vector<std::map<int, QString>> series = numberedSeriesAmong(m_pictures);
        std::erase_if(series,
                      [&](const auto &files) { return !isCalledByValues(files, contacts); });
        return series.size() == 1
               && take(withPictureFiles(m_draft.text, description(), layer, series.front()),
                       Tr::tr("The tiles' pictures are the files that are called by their values, "
                              "such as %1.")
                           .arg(series.front().begin()->second));
    }

    /// The likeliest by their names, as far as they can be decoded in a moment.
    std::vector<Sheet> readSheets() const
    {
        constexpr qsizetype mostOpened = 300;
        constexpr std::size_t mostSheets = 12;
        constexpr std::int64_t fewestPixels = 64 * 8;
        std::int64_t pixelsLeft = 6'000'000;
        std::vector<Sheet> sheets;
        for (const QString &name : m_pictures.first(std::min(m_pictures.size(), mostOpened))) {
            const QString path = joinPath(m_draft.folder, name);
            QByteArray start = m_source.peek(path, 4096);
            QBuffer buffer(&start);
            const QSize size = QImageReader(&buffer).size();
            const std::int64_t pixels = Size{size.width(), size.height()}.area();
            const std::optional<Blob> file = m_source.file(path);
            if (!file || pixels < fewestPixels || pixels > pixelsLeft
                || std::max(size.width(), size.height()) < 32)
                continue;
            pixelsLeft -= pixels;
            sheets.push_back(
                {name, imageOf({.image = *file, .transparent = evidentColourKey(*file)})});
            if (sheets.size() == mostSheets)
                break;
        }
        return sheets;
    }

    void trySheets(GridIndex layer, const Contacts &contacts)
    {
        constexpr std::size_t fewestValues = 6;
        if (contacts.counts().size() < fewestValues)
            return;
        if (!m_sheets)
            m_sheets = readSheets();
        const Sheet *best = nullptr;
        SheetFit fit;
        for (const Sheet &sheet : *m_sheets) {
            const std::optional<SheetFit> own = likeliestFitOf(sheet.image, contacts);
            if (own && own->evidence > fit.evidence && isBeyondDoubt(*own, tileNameOf(sheet.name)))
                std::tie(best, fit) = std::pair(&sheet, *own);
        }
        if (!best)
            return;
        const Size places = fit.cut.placesIn({best->image.width(), best->image.height()});
        // Rows below those in use may hold other things than tiles, whose values the game lacks.
        const int lastRow = (contacts.counts().rbegin()->first - fit.firstValue) / places.width;
        const int height = std::min(fit.cut.partAt({0, lastRow}).bottom(), best->image.height());
        take(withSheetNumbered(m_draft.text, description(), layer,
                               {best->name, fit.cut, {}, places.width},
                               best->image.copy(0, 0, best->image.width(), height), fit.firstValue),
             Tr::tr("The tiles' pictures are from %1, since their borders match where the levels "
                    "put them side by side.")
                 .arg(best->name));
    }

    const FileSource &m_source;
    Draft &m_draft;
    QStringList m_pictures;
    std::optional<std::vector<Sheet>> m_sheets;
};

} // namespace

void addPictures(const FileSource &source, const QStringList &names, Draft &draft)
{
    if (draft.game && draft.game->grid(GridIndex::Main).coding == CellCoding::Number)
        PictureFinder(source, names, draft).run();
}

} // namespace tw::described

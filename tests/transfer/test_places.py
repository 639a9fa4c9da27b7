import io
import json
import zipfile

import pytest

from memhouse.contract.ids import normalise
from memhouse.errors import InvalidInput
from memhouse.transfer import histories
from tests.transfer.reading import entries, read, sample

CAFE = {"name": "Café Noir", "lat": 51.0543, "lon": 3.7174, "address": "Korenmarkt 1, Gent"}
MIRADOR = {"name": "Mirador", "lat": -33.4251, "lon": -70.6331}
OFFICE = {"name": "Office", "address": "12 Pier Road"}


def without_link(place):
    return {name: value for name, value in place.items() if name != "metadata"}


def feature(coordinates, kind="Point", **properties):
    return {
        "type": "Feature",
        "geometry": {"type": kind, "coordinates": coordinates},
        "properties": properties,
    }


def collection(*features, **members):
    return json.dumps({"type": "FeatureCollection", "features": features, **members})


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def test_csv():
    assert entries(sample("places.csv")) == [{**CAFE, "notes": "good for work"}, MIRADOR, OFFICE]


@pytest.mark.parametrize(
    "table",
    [
        "Name;Latitude;Longitude\nMirador;-33,4251;-70,6331",
        'name,lng,lat\nMirador,"−70,6331",-33.4251',
        "id,Viewpoint,Lat,Lon\n7,Mirador,-33.4251,-70.6331",
        '{"Type": "Feature", "Properties": {"PARK_NAME": "Mirador"},'
        ' "Geometry": {"Type": "Point", "Coordinates": [-70.6331, -33.4251]}}',
        "X,Y,fid,name\n-70.6331,-33.4251,1,Mirador",
        'WKT,name,description\n"POINT (-70.6331 -33.4251)",Mirador,\n"LINESTRING (1 2, 3 4)",Walk,',
        'Place,Coordinates\nMirador,"-33.4251, -70.6331"',
        "Name\tLatitude (°)\tLongitude (°)\nMirador\t33.4251° S\tW 70.6331",
        "name;lat;lon\nMirador;33°25'30.36\"S;70° 37.986' W",
        'Want to go\n\nTitle,Note,URL\n,,\nMirador,,"https://www.google.com/maps/search/-33.4251,-70.6331"',
        '[{"title": "Mirador", "latitude": -33.4251, "longitude": "-70.6331"}]',
        '{"name": "Mirador", "lat": -33.4251, "lon": -70.6331}',
        json.dumps(feature([[-70.6331, -33.4251, 800]], "MultiPoint", NAME="Mirador")),
        "\x1e"
        + json.dumps(feature([-70.6331, -33.4251], name="Mirador"))
        + "\n\x1e"
        + json.dumps(feature([], "Polygon")),
    ],
)
def test_a_position_however_it_is_written(table):
    (place,) = entries(table)
    assert without_link(place) == pytest.approx(MIRADOR)


def test_bad_positions_are_reported_and_the_rest_go_in():
    result = read("name,lat,lon\nA,91,0\nB,NaN,0\nC,1,\nD,51,05,3,72\nE,3 E,51 N\nPole,-90,0\n,,1")
    assert result.entries == [{"name": "Pole", "lat": -90, "lon": 0}]
    assert list(result.problems) == ["line 2", "line 3", "line 4", "line 5", "line 6", "line 8"]
    assert "needs quotes" in result.problems["line 5"]


def test_takeouts_old_shape():
    places = entries(sample("takeout-old.json"))
    assert list(map(without_link, places)) == [CAFE, MIRADOR, {"name": "Closed bakery"}]
    assert places[0]["metadata"] == {"url": "http://maps.google.com/?cid=11"}


def test_a_saved_lists_link_is_no_note_and_still_tells_branches_apart():
    first, second = entries("Title,Note,URL\nDeli,,https://maps.example/1\nDeli,,https://maps.example/2")
    assert "notes" not in first and first["name"] != second["name"]


def test_a_photo_with_a_point_is_a_place():
    point = "<Point><coordinates>2,1</coordinates></Point>"
    result = read(f"<kml><PhotoOverlay><name>Pier</name>{point}</PhotoOverlay><GroundOverlay/></kml>")
    assert result.entries == [{"name": "Pier", "lat": 1, "lon": 2}] and len(result.notices) == 1


def test_a_small_archive_that_unpacks_to_very_much_is_refused_unread():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("doc.kml", f"<kml>{'<a/>' * 1_000_000}</kml>")
    with pytest.raises(InvalidInput, match="unpacks to more than"):
        read(packed.getvalue())


def test_takeouts_new_shape_and_labelled_places():
    link = "http://maps.google.com/"
    filler = "No location information is available for this saved place"
    places = entries(
        collection(
            feature(
                [3.7174, 51.0543],
                google_maps_url=link,
                location={"name": CAFE["name"], "address": CAFE["address"]},
            ),
            feature([0, 0], **OFFICE),
            feature([0, 0], google_maps_url=link + "?q=Pier+Road,+Bath&ftid=0x1", Comment=filler),
            feature([0, 0], google_maps_url=link + "?q=1.5,-2.5", Comment=filler),
        )
    )
    assert list(map(without_link, places)) == [
        CAFE,
        OFFICE,
        {"name": "Pier Road, Bath"},
        {"name": "Place at 1.50000, -2.50000", "lat": 1.5, "lon": -2.5},
    ]


def test_zero_is_a_position_outside_takeout():
    assert entries(collection(feature([0, 0], name="Buoy"))) == [{"name": "Buoy", "lat": 0, "lon": 0}]


def test_bad_features_are_reported_and_the_rest_go_in():
    result = read(
        collection(7, feature([1]), feature([True, 2]), feature([1, 2], name="A"), feature([], "Polygon"))
    )
    assert result.column("name") == ["A"]
    assert list(result.problems) == ["feature 1", "feature 2", "feature 3"]
    assert list(result.notices) == ["feature 5"]


def test_projected_coordinates_are_refused():
    def with_system(name):
        return collection(feature([10, 20], name="A"), crs={"type": "name", "properties": {"name": name}})

    assert len(entries(with_system("urn:ogc:def:crs:OGC:1.3:CRS84"))) == 1
    with pytest.raises(InvalidInput, match="EPSG::3857, not degrees"):
        read(with_system("urn:ogc:def:crs:EPSG::3857"))


def test_gpx():
    result = read(sample("waypoints.gpx"))
    assert result.entries == [
        {**CAFE, "notes": "good for work"},
        {**MIRADOR, "address": "Pío Nono 450, Santiago"},
        {"name": "Place at 0.00000, 0.00000", "lat": 0, "lon": 0},
    ]
    assert list(result.notices) == ["line 22, track 1"]


def test_a_bad_waypoint_is_reported_and_the_rest_go_in():
    result = read('<gpx><wpt lat="1"/>\n<wpt lat="1,5" lon="2"><name>A</name></wpt></gpx>')
    assert result.entries == [{"name": "A", "lat": 1.5, "lon": 2}]
    assert list(result.problems) == ["line 1, waypoint 1"]


@pytest.mark.parametrize("pack", [str.encode, lambda kml: zipped(**{"doc.kml": kml, "images/a.png": "x"})])
def test_kml_and_kmz(pack):
    result = read(pack(sample("my-map.kml")))
    cafe = {"name": "Café Noir & Co", "lat": 51.0543, "lon": 3.7174, "notes": "good for work\ntea & cake"}
    assert result.entries == [cafe, OFFICE, MIRADOR]
    assert (len(result.problems), len(result.notices)) == (0, 2)


def test_an_archive_may_not_unpack_past_the_limit(monkeypatch):
    monkeypatch.setattr(histories, "LARGEST_FILE", 1000)
    with pytest.raises(InvalidInput, match=r"doc\.kml: the file is larger than"):
        read(zipped(**{"doc.kml": "<kml>" + " " * 2000 + "</kml>"}))


def test_xml_entities_are_not_expanded(tmp_path):
    (tmp_path / "name.txt").write_text("Outside")
    for entity in ('"Inside"', f'SYSTEM "{(tmp_path / "name.txt").as_uri()}"'):
        with pytest.raises(InvalidInput, match="never expanded"):
            read(
                f'<!DOCTYPE gpx [<!ENTITY e {entity}>]><gpx><wpt lat="1" lon="2"><name>&e;</name></wpt></gpx>'
            )


def test_xml_in_the_encoding_it_declares():
    gpx = (
        '<?xml version="1.0" encoding="windows-1251"?><gpx><wpt lat="1" lon="2"><name>Дача</name></wpt></gpx>'
    )
    assert read(gpx.encode("cp1251")).column("name") == read(gpx).column("name") == ["Дача"]


NAMESAKES = [
    "Bakery,1,2,,",
    "BAKERY,3,4,,",
    "Bakery,,,8 Elm Lane,",
    "Bakery,1.000001,2,,",
    "Bakery,,,,the new one",
    ",5,6,,spring",
    ",5,6,,bench",
    "Home,7,8,,",
]


def names_by_row(rows):
    return dict(zip(rows, read("\n".join(["name,lat,lon,address,notes", *rows])).column("name"), strict=True))


def test_namesakes_and_unnamed_places_get_distinct_names_in_any_order():
    names = names_by_row(NAMESAKES)
    assert len(set(map(normalise, names.values()))) == len(NAMESAKES)
    assert names == names_by_row(NAMESAKES[::-1])
    assert names["Home,7,8,,"] == "Home"
    assert names["BAKERY,3,4,,"] == "BAKERY (3.00000, 4.00000)"
    assert names["Bakery,,,8 Elm Lane,"] == "Bakery (8 Elm Lane)"


def test_a_place_listed_twice_keeps_its_name():
    assert read("name,lat,lon\nHome,1,2\nHome,1,2").column("name") == ["Home", "Home"]


def test_a_new_namesake_does_not_make_the_old_place_new():
    before, after = read("name,lat,lon\nBakery,1,2"), read("name,lat,lon\nBakery,3,4\nBakery,1,2")
    assert after.tokens[1] == before.tokens[0]
    assert after.entries[0]["name"] != before.entries[0]["name"]


def test_branches_in_a_saved_list_are_told_apart_by_their_links():
    rows = [f"Bakery,,https://www.google.com/maps/place/Bakery/data=!4m2!3m1!1s0x{n}" for n in (1, 2)]
    result = read("\n".join(["Title,Note,URL", *rows]))
    assert len(set(result.column("name"))) == 2
    assert result.column("lat") == [None, None]

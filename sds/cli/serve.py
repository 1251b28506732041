"""sds serve: take calls over the network."""

import sys
from typing import Annotated

import typer

from sds.cli.options import App, Asr, Json, Voice
from sds.cli.output import print_json
from sds.errors import SdsError
from sds.server.settings import Settings, tokens_from_environment


def serve(
    app: App,
    host: Annotated[
        str, typer.Option(help="Any address but loopback needs a token in SDS_TOKEN.")
    ] = Settings.host,
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 for any.")] = Settings.port,
    asr: Asr = None,
    voice: Voice = None,
    text_only: Annotated[
        bool, typer.Option("--text-only", help="Load no recogniser and no voice.")
    ] = False,
    studio: Annotated[
        bool, typer.Option(help="Show the studio, whose calls get the files as they are saved.")
    ] = True,
    publish: Annotated[
        bool, typer.Option("--publish", help="First publish the files, if they pass the checks.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(help="Where a proxy or a tunnel shows this server.")
    ] = None,
    twilio: Annotated[
        bool, typer.Option("--twilio", help="Take Twilio's calls. Set TWILIO_AUTH_TOKEN.")
    ] = False,
    audiosocket_port: Annotated[
        int | None, typer.Option(min=0, max=65_535, help="Take Asterisk's calls on this port.")
    ] = None,
    audiosocket_peer: Annotated[
        list[str] | None,
        typer.Option(help="An address or network that may use it, if not this machine. Repeat it."),
    ] = None,
    print_asterisk_token: Annotated[
        bool,
        typer.Option("--print-asterisk-token", help="Only print the token for a dial plan."),
    ] = False,
    max_spoken_calls: Annotated[
        int | None, typer.Option(min=0, help="The most at once. By default, 4 for each processor.")
    ] = Settings.max_spoken_calls,
    max_text_calls: Annotated[
        int, typer.Option(min=0, help="The most at once.")
    ] = Settings.max_text_calls,
    longest_call: Annotated[float, typer.Option(min=1, help="In seconds.")] = Settings.longest_call,
    grace: Annotated[
        float, typer.Option(min=0, help="Seconds for calls to finish after SIGTERM.")
    ] = Settings.grace,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Ray cluster.")
    ] = None,
    replicas: Annotated[
        int | None, typer.Option(min=1, help="On Ray. By default, one for each free processor.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show the studio, and take calls over HTTP, WebSocket and the telephone."""
    if audiosocket_peer and audiosocket_port is None:
        raise typer.BadParameter("--audiosocket-peer needs --audiosocket-port.")
    if replicas and ray is None:
        raise typer.BadParameter("--replicas needs --ray.")
    token, twilio_token = tokens_from_environment(twilio)
    settings = Settings(
        app=app,
        host=host,
        port=port,
        asr=asr,
        voice=voice,
        text_only=text_only,
        token=token,
        public_url=public_url,
        twilio_token=twilio_token,
        audiosocket_port=audiosocket_port,
        audiosocket_peers=tuple(audiosocket_peer or Settings.audiosocket_peers),
        max_spoken_calls=max_spoken_calls,
        max_text_calls=max_text_calls,
        longest_call=longest_call,
        grace=grace,
    )
    if print_asterisk_token:
        _print_asterisk_token(settings)
        return
    if publish:
        _publish(app)
    if ray is None:
        _run(settings, studio, as_json)
    else:
        _run_on_ray(settings, ray, replicas, as_json)


def _print_asterisk_token(settings: Settings) -> None:
    from sds.server.guard import asterisk_token

    if not settings.token:
        raise SdsError("Set SDS_TOKEN first. Asterisk's token is made from it.")
    print(asterisk_token(settings.token))


def _publish(app: str) -> None:
    """A draft that is refused does not keep callers from the version that they had."""
    from sds.publishing import gate
    from sds.publishing.files import locate
    from sds.publishing.history import History

    history = History(locate(app))
    try:
        history.add(gate.approve(history.file).snapshot)
    except gate.Refused as refusal:
        if not history.live():
            raise
        print(refusal, file=sys.stderr)


def _run_on_ray(settings: Settings, address: str, replicas: int | None, as_json: bool) -> None:
    from sds.server.cluster.plan import plan_for
    from sds.support.cluster import joined

    plan = plan_for(settings)
    with joined(address) as free:
        from sds.server.cluster.running import run

        if (count := replicas or free) > free:
            raise SdsError(f"Each replica needs a processor, and Ray has only {free} free.")

        def announce(url: str) -> None:
            if as_json:
                print_json({"url": url, "replicas": count})
            else:
                print(f"Serving {settings.app} at {url}. Replicas: {count}", flush=True)

        print("Warming the models...", file=sys.stderr)
        run(plan, count, announce)


def _run(settings: Settings, studio: bool, as_json: bool) -> None:
    from sds.server.app import create_app
    from sds.server.running import Server, check_ports

    check_ports(settings)
    print("Warming the models...", file=sys.stderr)
    app = create_app(settings, with_studio=studio)

    def announce(url: str) -> None:
        audiosocket, live = getattr(app.state, "audiosocket_port", None), app.state.live
        if as_json:
            version = {"version": live.publication.number, "unpublished": live.unpublished}
            print_json({"url": url, "audiosocket_port": audiosocket, **version})
            return
        print(f"Serving {app.state.board.agent.application.name} at {url}", flush=True)
        if studio:
            print(f"Open the studio at {_studio_address(settings, url)}", flush=True)
        if audiosocket:
            print(f"AudioSocket is on port {audiosocket}", flush=True)
        if settings.twilio_token and settings.public_url:
            print(f"Twilio's webhook is {settings.public_url.rstrip('/')}/twilio/voice", flush=True)

    Server(app, announce).run()


def _studio_address(settings: Settings, url: str) -> str:
    """The token itself is not printed, since a server's output is often kept."""
    if settings.host in ("", "0.0.0.0", "::"):
        url = f"http://localhost:{url.rpartition(':')[2]}"
    base = (settings.public_url or url).rstrip("/")
    return f"{base}/?token=TOKEN, with your SDS_TOKEN for TOKEN" if settings.token else f"{base}/"

"""FastAPI returning fixed bytes, for uvicorn to run."""

from pathlib import Path

from fastapi import FastAPI, Response

app = FastAPI()
BODY = Path("body").read_bytes()


@app.get("/odds/{game}")
async def odds(game: str):
    return Response(BODY, media_type="application/json")

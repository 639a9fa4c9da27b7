FROM python:3.11-slim

WORKDIR /src
COPY pyproject.toml constraints.txt ./
# uv knows where PyTorch keeps its CPU build, which is gigabytes smaller than the default one.
RUN pip install --no-cache-dir uv \
    && uv pip install --system --no-cache --compile-bytecode --torch-backend=cpu \
        -c constraints.txt -r pyproject.toml

COPY . .
RUN uv pip install --system --no-cache --compile-bytecode --no-deps . \
    && useradd --create-home memhouse \
    && install -d -o memhouse /cache

USER memhouse
WORKDIR /home/memhouse
ENV MEMHOUSE_CACHE=/cache HF_HOME=/cache/huggingface PYTHONUNBUFFERED=1
CMD ["python", "-m", "api", "--host", "0.0.0.0", "--port", "8000"]
